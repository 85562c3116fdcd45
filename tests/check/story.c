#include "story.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

enum { LINE_SIZE = 2048, LINES_SIZE = 1 << 22 };

static struct {
    uint32_t seed;
    char options[LINE_SIZE];
    char promise[LINE_SIZE];
    char evidence[4 * LINE_SIZE];
    char tried[LINE_SIZE];
    size_t length;
    char lines[LINES_SIZE];
} * story;

void story_open(void) {
    void *shared = mmap(NULL, sizeof *story, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    story = memory_checked(shared == MAP_FAILED ? NULL : shared);
}

void story_begin(uint32_t seed, const char *options) {
    story->seed = seed;
    snprintf(story->options, sizeof story->options, "%s", options ? options : "");
    story->tried[0] = story->lines[0] = '\0';
    story->length = 0;
}

void story_try(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(story->tried, sizeof story->tried, format, arguments);
    va_end(arguments);
}

void story_keep(void) {
    if (story->length + 2 * sizeof story->tried < sizeof story->lines)
        story->length += (size_t)sprintf(story->lines + story->length, "    %s\n", story->tried);
    story->tried[0] = '\0';
}

void story_break(const char *promise, const char *format, ...) {
    snprintf(story->promise, sizeof story->promise, "%s", promise);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(story->evidence, sizeof story->evidence, format, arguments);
    va_end(arguments);
    fflush(stdout);
    _exit(STORY_BROKEN);
}

static void tell_promise(const char *game, int status) {
    printf("%s: FAILED: ", game);
    if (WIFEXITED(status) && WEXITSTATUS(status) == STORY_BROKEN)
        printf("%s\n  %s\n", story->promise, story->evidence);
    else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGVTALRM)
        printf("every function returns\n  One step has not ended.\n");
    else
        printf("no crash, leak or undefined behaviour\n  The report is above.\n");
}

void story_tell(const char *game, int status, const char *command) {
    tell_promise(game, status);
    if (!story->options[0])
        return;
    printf("  With the seed %u and the options %s, after:\n%s", story->seed, story->options, story->lines);
    if (story->tried[0])
        printf("  > %s\n", story->tried);
    printf("  To repeat it: %s GAME=%s SEED=%u ROUNDS=1\n", command, game, story->seed);
}
