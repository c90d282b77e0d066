// A backup may come from a stranger, and with it records, suspended runs and older releases' files.
#include "fuzz/targets.h"
#include "shell/records/backup.h"
#include "shell/records/pruning.h"
#include "shell/records/record_file.h"

// Whatever is accepted must be read again once it has been pruned and written.
static void write_and_read(const RecordSet *set) {
    RecordSet kept = pruning_keep(set);
    for (int i = 0; i < record_file_count(&kept); i++) {
        Blob file = record_file_make(&kept, i);
        if (!record_file_read(blob_bytes(file), NULL, &(Error){0})) {
            abort();
        }
        blob_free(&file);
    }
    record_set_free(&kept);
}

void fuzz_records(Bytes input) {
    Blob file = fuzz_with_checksum(input);
    Storage nowhere = {0};
    Records records;
    Backup backup;
    records_open(&records, &nowhere);
    record_file_read(blob_bytes(file), &records.all, &(Error){0});
    suspended_open(&(SuspendedRun){0}, blob_bytes(file), &(Error){0});
    if (backup_open(&backup, blob_bytes(file), &(Error){0})) {
        Names settings = backup_changed_settings(&backup, &nowhere);
        backup_news(&backup, &records);
        backup_merge(&backup, &records);
        names_free(&settings);
        backup_close(&backup);
    }
    write_and_read(&records.all);
    records_close(&records);
    blob_free(&file);
}
