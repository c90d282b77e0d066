// A YAML file as a tree that can be read, changed and written back. libyaml does the syntax.
// The root owns every node and string below it.
#pragma once

#include "base/memory.h"

enum {
    YAML_MAX_BYTES = 1024 * 1024,
    YAML_MAX_DEPTH = 16,
    YAML_MAX_NODES = 100000,
    YAML_MAX_KEYS = 1000,
    YAML_LARGE_BYTES = 16 * YAML_MAX_BYTES
};

typedef enum YamlKind { YAML_TEXT, YAML_LIST, YAML_MAP } YamlKind;

typedef struct YamlNode {
    YamlKind kind;
    int line;
    char *key;   // Set on the members of a map.
    char *text;  // Set on YAML_TEXT.
    bool quoted; // Text that must never be taken for a number, a boolean or nothing.
    struct YamlNode *first, *last, *next;
} YamlNode;

// The root is always a map; an empty file gives an empty one. NULL on error.
YamlNode *document_parse(Bytes text, const char *file, Error *error);
// The same, with sixteen times the bytes and the values allowed.
YamlNode *document_parse_large(Bytes text, const char *file, Error *error);
YamlNode *document_new(void);
void document_free(YamlNode *root);
Blob document_text(const YamlNode *root);

// Keys match in any letter case.
YamlNode *document_find(const YamlNode *map, const char *key);

// Appends a node; `key` is NULL in a list.
YamlNode *document_add(YamlNode *parent, const char *key, YamlKind kind);
void document_remove(YamlNode *parent, YamlNode *child);

// Returns the map's list or map with that key. A member that is missing, or of another kind, is
// replaced by an empty one.
YamlNode *document_group(YamlNode *map, const char *key, YamlKind kind);
// Gives a map's member this text, adding the member if need be.
void document_set(YamlNode *map, const char *key, const char *text, bool quoted);
// Gives `map` a copy of another map's member, in place of its own. Where both are maps, their
// members are laid over in turn. Returns whether that changed anything.
bool document_lay_over(YamlNode *map, const YamlNode *member);
