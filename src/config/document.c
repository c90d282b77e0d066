#include "config/document.h"

#include <string.h>
#include <strings.h>

YamlNode *document_new(void) {
    YamlNode *root = NEW(YamlNode);
    *root = (YamlNode){.kind = YAML_MAP, .line = 1};
    return root;
}

static void clear(YamlNode *node) {
    for (YamlNode *child = node->first, *next; child; child = next) {
        next = child->next;
        document_free(child);
    }
    free(node->text);
    node->first = node->last = NULL;
    node->text = NULL;
}

void document_free(YamlNode *root) {
    if (root) {
        clear(root);
        free(root->key);
        free(root);
    }
}

// Strings are looked up on every frame, so most keys are passed over by their first letter.
YamlNode *document_find(const YamlNode *map, const char *key) {
    enum { CASE_BIT = 'a' ^ 'A' };
    for (YamlNode *member = map->first; member; member = member->next) {
        if (member->key && (member->key[0] | CASE_BIT) == (key[0] | CASE_BIT) &&
            strcasecmp(member->key, key) == 0) {
            return member;
        }
    }
    return NULL;
}

YamlNode *document_add(YamlNode *parent, const char *key, YamlKind kind) {
    YamlNode *node = NEW(YamlNode);
    *node = (YamlNode){.kind = kind, .key = key ? memory_copy_text(key) : NULL};
    if (parent->last) {
        parent->last->next = node;
    } else {
        parent->first = node;
    }
    parent->last = node;
    return node;
}

void document_remove(YamlNode *parent, YamlNode *child) {
    YamlNode *before = NULL;
    for (YamlNode *node = parent->first; node != child; node = node->next) {
        before = node;
    }
    if (before) {
        before->next = child->next;
    } else {
        parent->first = child->next;
    }
    if (parent->last == child) {
        parent->last = before;
    }
    document_free(child);
}

YamlNode *document_group(YamlNode *map, const char *key, YamlKind kind) {
    YamlNode *node = document_find(map, key);
    if (node && node->kind != kind) {
        clear(node);
        node->kind = kind;
    }
    return node ? node : document_add(map, key, kind);
}

void document_set(YamlNode *map, const char *key, const char *text, bool quoted) {
    YamlNode *node = document_find(map, key);
    if (!node) {
        node = document_add(map, key, YAML_TEXT);
    }
    clear(node);
    node->kind = YAML_TEXT;
    node->text = memory_copy_text(text);
    node->quoted = quoted;
}

// It recurses no deeper than YAML_MAX_DEPTH, past which no document parses.
static void add_copy(YamlNode *parent, const YamlNode *node) {
    YamlNode *copy = document_add(parent, node->key, node->kind);
    copy->text = node->text ? memory_copy_text(node->text) : NULL;
    copy->quoted = node->quoted;
    for (const YamlNode *child = node->first; child; child = child->next) {
        add_copy(copy, child);
    }
}

static bool are_equal(const YamlNode *a, const YamlNode *b) {
    if (a->kind != b->kind || strcmp(a->key ? a->key : "", b->key ? b->key : "") != 0) {
        return false;
    }
    if (a->kind == YAML_TEXT) {
        return strcmp(a->text, b->text) == 0;
    }
    for (a = a->first, b = b->first; a && b && are_equal(a, b);) {
        a = a->next;
        b = b->next;
    }
    return !a && !b;
}

bool document_lay_over(YamlNode *map, const YamlNode *member) {
    YamlNode *own = document_find(map, member->key);
    if (own && own->kind == YAML_MAP && member->kind == YAML_MAP) {
        bool changed = false;
        for (const YamlNode *inner = member->first; inner; inner = inner->next) {
            changed |= document_lay_over(own, inner);
        }
        return changed;
    }
    if (own && are_equal(own, member)) {
        return false;
    }
    if (own) {
        document_remove(map, own);
    }
    add_copy(map, member);
    return true;
}
