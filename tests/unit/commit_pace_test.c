#include <criterion/criterion.h>

#include "store/commit_pace.h"

static const uint64_t MS = 1000000;

// Commits for a second, with writes that arrive evenly, and gives the last gap.
static uint64_t gap_at_rate(CommitPace *pace, uint64_t writes_a_ms) {
    uint64_t gap = MS;
    for (uint64_t passed = 0; gap > 0 && passed < 1000 * MS; passed += gap)
        gap = commit_pace_gap_ns(pace, (int)(gap * writes_a_ms / MS));
    return gap;
}

Test(commit_pace, a_lone_write_keeps_nobody_waiting_even_after_a_rush) {
    CommitPace pace = {0};
    cr_expect_eq(commit_pace_gap_ns(&pace, 1), 0);
    gap_at_rate(&pace, 20);
    cr_expect_eq(commit_pace_gap_ns(&pace, 1), 0);
}

Test(commit_pace, the_gap_grows_under_a_heavy_load_and_shrinks_after_it) {
    CommitPace pace = {0};
    cr_expect_eq(gap_at_rate(&pace, 3), 2 * MS);
    cr_expect_eq(gap_at_rate(&pace, 8), 8 * MS);
    cr_expect_eq(gap_at_rate(&pace, 3), 2 * MS);
}

Test(commit_pace, one_burst_leaves_the_gap_short) {
    CommitPace pace = {0};
    gap_at_rate(&pace, 3);
    cr_expect_eq(commit_pace_gap_ns(&pace, 100), 2 * MS);
}
