// Folders, made so that a power cut does not take them back. These set errno.
#pragma once

#include <stdbool.h>

// With its parents. True if it is there afterwards.
bool files_make_folder(const char *path);

// Syncs the folder that holds `path`, and with it the name.
bool files_sync_name(const char *path);
