// Builds a tree from libyaml's events, within the limits in document.h.
#include "config/document.h"

#include <stdio.h>
#include <string.h>
#include <yaml.h>

enum { MAX_ANCHORS = 64 };

typedef struct Anchor {
    char name[32];
    const YamlNode *node;
} Anchor;

typedef struct Loader {
    yaml_parser_t parser;
    yaml_event_t event;
    Bytes text;
    const char *file;
    Error *error;
    Anchor anchors[MAX_ANCHORS];
    int anchor_count, node_count;
    int scale; // How many times the usual bytes and values it may have.
    size_t copied_bytes;
} Loader;

// Returns a hint if the line holds a character that upsets YAML, such as an invisible one or one
// pasted from a web page. Lines count from 0.
static const char *hint_for(Bytes text, size_t line) {
    for (size_t i = 0; i < text.size && (line > 0 || text.data[i] != '\n'); i++) {
        if (line > 0) {
            if (text.data[i] == '\n') {
                line--;
            }
        } else if (text.data[i] == '\t') {
            return "; use spaces, not tabs";
        } else if (text.data[i] == '`') {
            return "; remove the ` marks";
        } else if (text.data[i] == 0xa0 && i > 0 && text.data[i - 1] == 0xc2) {
            return "; it has a no-break space";
        }
    }
    return "";
}

static bool refuse_line(const Loader *loader, size_t line, const char *cause) {
    return error_at(error_of(loader->error, ERROR_SYNTAX), loader->file, (int)line + 1, "%s%s",
                    cause, hint_for(loader->text, line));
}

static bool refuse(const Loader *loader, const char *cause) {
    return refuse_line(loader, loader->event.start_mark.line, cause);
}

static bool next_event(Loader *loader) {
    yaml_event_delete(&loader->event);
    const yaml_parser_t *parser = &loader->parser;
    if (yaml_parser_parse(&loader->parser, &loader->event)) {
        return true;
    }
    int line = (int)parser->problem_mark.line + 1;
    if (parser->error == YAML_READER_ERROR) { // These come with a byte offset and no line.
        for (size_t i = 0; i < parser->problem_offset && i < loader->text.size; i++) {
            if (loader->text.data[i] == '\n') {
                line++;
            }
        }
        return error_at(loader->error, loader->file, line, "%s; save it as UTF-8 text",
                        parser->problem);
    }
    return refuse_line(loader, parser->problem_mark.line, parser->problem);
}

static bool within_limits(Loader *loader, int depth) {
    if (depth > YAML_MAX_DEPTH) {
        return refuse(loader, "nested more than 16 levels deep");
    }
    if (loader->copied_bytes > YAML_MAX_BYTES) {
        return refuse(loader, "its aliases expand to more than 1 MiB");
    }
    return ++loader->node_count <= loader->scale * YAML_MAX_NODES ||
           refuse(loader, loader->scale == 1 ? "more than 100,000 values" : "too many values");
}

static bool copy_into(Loader *loader, YamlNode *node, const YamlNode *source, int depth) {
    node->kind = source->kind;
    node->quoted = source->quoted;
    node->text = source->text ? memory_copy_text(source->text) : NULL;
    if (node->text) {
        loader->copied_bytes += strlen(node->text);
    }
    for (const YamlNode *child = source->first; child; child = child->next) {
        YamlNode *copy = document_add(node, child->key, YAML_TEXT);
        copy->line = child->line;
        if (copy->key) {
            loader->copied_bytes += strlen(copy->key);
        }
        if (!copy_into(loader, copy, child, depth + 1)) {
            return false;
        }
    }
    return within_limits(loader, depth);
}

static bool load_alias(Loader *loader, YamlNode *node, int depth) {
    const char *name = (const char *)loader->event.data.alias.anchor;
    for (int i = loader->anchor_count - 1; i >= 0; i--) {
        if (strcmp(loader->anchors[i].name, name) == 0) {
            return copy_into(loader, node, loader->anchors[i].node, depth);
        }
    }
    return refuse(loader, "this alias has no anchor before it");
}

static bool load_node(Loader *loader, YamlNode *node, int depth);

static bool load_children(Loader *loader, YamlNode *parent, int depth) {
    const yaml_event_t *event = &loader->event;
    for (int count = 0; next_event(loader); count++) {
        if (event->type == YAML_SEQUENCE_END_EVENT || event->type == YAML_MAPPING_END_EVENT) {
            return true;
        }
        const bool keyed = parent->kind == YAML_MAP;
        if (keyed && event->type != YAML_SCALAR_EVENT) {
            return refuse(loader, "a key must be plain text");
        }
        if (keyed && count == YAML_MAX_KEYS) {
            return refuse(loader, "more than 1,000 keys in one group");
        }
        YamlNode *child =
            document_add(parent, keyed ? (const char *)event->data.scalar.value : NULL, YAML_TEXT);
        if ((keyed && !next_event(loader)) || !load_node(loader, child, depth + 1)) {
            return false;
        }
    }
    return false;
}

// Fills `node` from the current event and those that belong to it.
static bool load_node(Loader *loader, YamlNode *node, int depth) {
    const yaml_event_t *event = &loader->event;
    node->line = (int)event->start_mark.line + 1;
    if (event->type == YAML_ALIAS_EVENT) {
        return load_alias(loader, node, depth);
    }
    // Every event that can have an anchor has it first.
    Anchor anchor = {.node = node};
    if (event->data.scalar.anchor) {
        snprintf(anchor.name, sizeof anchor.name, "%s", event->data.scalar.anchor);
    }
    if (!within_limits(loader, depth)) {
        return false;
    }
    if (event->type == YAML_SCALAR_EVENT) {
        node->kind = YAML_TEXT;
        node->text = memory_copy_text((const char *)event->data.scalar.value);
        node->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    } else {
        node->kind = event->type == YAML_MAPPING_START_EVENT ? YAML_MAP : YAML_LIST;
        if (!load_children(loader, node, depth)) {
            return false;
        }
    }
    // Only a finished node can be aliased, so the tree cannot loop.
    if (anchor.name[0]) {
        if (loader->anchor_count == MAX_ANCHORS) {
            return refuse(loader, "more than 64 anchors");
        }
        loader->anchors[loader->anchor_count++] = anchor;
    }
    return true;
}

static bool load_stream(Loader *loader, YamlNode *root) {
    bool loaded = false;
    while (next_event(loader)) {
        const yaml_event_t *event = &loader->event;
        const bool empty = event->type == YAML_SCALAR_EVENT && event->data.scalar.length == 0;
        if (event->type == YAML_STREAM_END_EVENT) {
            return true;
        }
        if (empty || event->type == YAML_STREAM_START_EVENT ||
            event->type == YAML_DOCUMENT_START_EVENT || event->type == YAML_DOCUMENT_END_EVENT) {
            continue;
        }
        if (loaded) {
            return refuse(loader, "a second document starts here; a file holds one");
        }
        if (event->type != YAML_MAPPING_START_EVENT) {
            return refuse(loader, "expected lines of the form 'key: value'");
        }
        if (!load_node(loader, root, 0)) {
            return false;
        }
        loaded = true;
    }
    return false;
}

// Text that was pasted from a web page has no-break spaces. Those that indent a line, or that
// follow its key, become plain ones.
static Blob with_plain_spaces(Bytes text) {
    Blob plain = blob_copy(text);
    bool is_before_value = true;
    bool is_in_key = false;
    bool is_past_key = false;
    plain.size = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint8_t byte = text.data[i];
        if (byte == 0xc2 && i + 1 < text.size && text.data[i + 1] == 0xa0 && is_before_value &&
            !is_in_key) {
            byte = ' ';
            i++;
        }
        plain.data[plain.size++] = byte;
        if (byte == '\n') {
            is_before_value = true;
            is_in_key = is_past_key = false;
        } else if (byte == ':' && is_in_key) {
            is_in_key = false;
            is_past_key = true;
        } else if (byte != ' ' && byte != '-' && is_before_value) {
            is_in_key = !is_past_key;
            is_before_value = !is_past_key && byte != '"' && byte != '\'';
        }
    }
    return plain;
}

static YamlNode *parse(Bytes text, const char *file, int scale, Error *error) {
    if (text.size > (size_t)scale * YAML_MAX_BYTES) {
        error_add(error_of(error, ERROR_TOO_LARGE), "%s: larger than %d MiB", file, scale);
        return NULL;
    }
    Blob plain = with_plain_spaces(text);
    Loader loader = {.text = blob_bytes(plain), .file = file, .scale = scale, .error = error};
    YamlNode *root = document_new();
    yaml_parser_initialize(&loader.parser);
    yaml_parser_set_input_string(&loader.parser, plain.data, plain.size);
    if (!load_stream(&loader, root)) {
        document_free(root);
        root = NULL;
    }
    yaml_event_delete(&loader.event);
    yaml_parser_delete(&loader.parser);
    blob_free(&plain);
    return root;
}

YamlNode *document_parse(Bytes text, const char *file, Error *error) {
    return parse(text, file, 1, error);
}

YamlNode *document_parse_large(Bytes text, const char *file, Error *error) {
    return parse(text, file, YAML_LARGE_BYTES / YAML_MAX_BYTES, error);
}
