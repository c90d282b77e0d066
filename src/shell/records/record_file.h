// Records as files. docs/formats.md gives the layout.
#pragma once

#include "base/memory.h"
#include "shell/records/record_set.h"

// A set is cut into files of so many records, so none can pass the size that is read.
enum { RECORDS_A_FILE = 1000, RECORD_FILE_MAX_BYTES = sizeof(AnyRecord) * 2 * RECORDS_A_FILE };

extern const FileFormat record_file_format;

int record_file_count(const RecordSet *set);
// Makes the set's file with that index. The caller frees it.
Blob record_file_make(const RecordSet *set, int index);
// Puts the file's records in the set. A file with any fault adds nothing.
bool record_file_read(Bytes file, RecordSet *set, Error *error);

// One struct of texts and numbers, as its count of fields and then their values. The fields that
// an older file lacks get their defaults.
void record_fields_write(Writer *writer, const Field *schema, const void *record);
bool record_fields_read(Reader *reader, const Field *schema, void *record, Error *error);
