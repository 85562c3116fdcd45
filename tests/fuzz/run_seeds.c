// Stands in for libFuzzer, so that any compiler can run a target on the files that are named.
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "target.h"

// The block has the file's exact size, so that ASan sees a read past its end.
static void run_file(const char *path) {
    struct stat status;
    FILE *file = fopen(path, "rb");
    REQUIRE(file && fstat(fileno(file), &status) == 0);
    size_t size = (size_t)status.st_size;
    uint8_t *data = memory_zeroed(size);
    REQUIRE(fread(data, 1, size, file) == size);
    fclose(file);
    LLVMFuzzerTestOneInput(data, size);
    free(data);
}

int main(int argc, char **argv) {
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "  SEED %s\n", argv[i]);
        run_file(argv[i]);
    }
    return EXIT_SUCCESS;
}
