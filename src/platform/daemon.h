// What the server needs of the system. It has no SDL to hide the differences.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Milliseconds on a clock that never goes back.
uint64_t daemon_now(void);

// The folder that this program is in; "." if the system does not say.
void daemon_own_folder(char *out, size_t size);

// Makes it if it is missing, but not its parents.
void daemon_make_folder(const char *path);

// A symbolic link is PATH_OTHER.
typedef enum PathKind { PATH_OTHER, PATH_FILE, PATH_FOLDER } PathKind;
PathKind daemon_path_kind(const char *path);

// This machine's IPv4 address on its own network. False if it has none. Nothing is sent.
bool daemon_lan_address(char *out, size_t size);

// Asks the system to allow that many open files, and returns how many of them it does.
int daemon_allow_files(int count);

// Makes the console show UTF-8.
void daemon_prepare_console(void);
