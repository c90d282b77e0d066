// Writes a document's tree back out as YAML.
#include "config/document.h"

#include <yaml.h>

// NOLINTNEXTLINE(readability-non-const-parameter): libyaml's signature.
static int append(void *blob, unsigned char *data, size_t size) {
    blob_append(blob, (Bytes){.data = data, .size = size});
    return 1;
}

static void emit_text(yaml_emitter_t *emitter, const char *text, bool quoted) {
    yaml_event_t event;
    const yaml_scalar_style_t style =
        quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
    if (yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1,
                                     style)) {
        yaml_emitter_emit(emitter, &event);
    }
}

static void emit_node(yaml_emitter_t *emitter, const YamlNode *node) {
    if (node->key) {
        emit_text(emitter, node->key, false);
    }
    if (node->kind == YAML_TEXT) {
        emit_text(emitter, node->text, node->quoted);
        return;
    }
    const bool is_map = node->kind == YAML_MAP;
    yaml_emitter_emit(emitter, &(yaml_event_t){.type = is_map ? YAML_MAPPING_START_EVENT
                                                              : YAML_SEQUENCE_START_EVENT});
    for (const YamlNode *child = node->first; child; child = child->next) {
        emit_node(emitter, child);
    }
    yaml_emitter_emit(emitter, &(yaml_event_t){.type = is_map ? YAML_MAPPING_END_EVENT
                                                              : YAML_SEQUENCE_END_EVENT});
}

Blob document_text(const YamlNode *root) {
    Blob text = {0};
    yaml_emitter_t emitter;
    yaml_event_t event;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, append, &text);
    yaml_emitter_set_unicode(&emitter, 1);

    yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING);
    yaml_emitter_emit(&emitter, &event);
    yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1);
    yaml_emitter_emit(&emitter, &event);
    emit_node(&emitter, root);
    yaml_document_end_event_initialize(&event, 1);
    yaml_emitter_emit(&emitter, &event);
    yaml_stream_end_event_initialize(&event);
    yaml_emitter_emit(&emitter, &event);

    yaml_emitter_delete(&emitter);
    return text;
}
