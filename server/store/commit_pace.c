#include "store/commit_pace.h"

enum {
    SHORTEST_GAP_NS = 2000000,
    LONGEST_GAP_NS = 8000000,

    // A longer gap gathers more writes, so above one write in this time it grows to the longest.
    GAP_A_WRITE_NS = 200000,

    // So many that one burst does not delay the moves behind it.
    REMEMBERED_COMMITS = 32,
};

uint64_t commit_pace_gap_ns(CommitPace *pace, int writes) {
    pace->usual_writes += (writes - pace->usual_writes) / REMEMBERED_COMMITS;
    // A write that came alone is a sign of a quiet store, where waiting would gain nothing.
    if (writes <= 1)
        return 0;
    uint64_t gap = (uint64_t)(pace->usual_writes * GAP_A_WRITE_NS);
    if (gap < SHORTEST_GAP_NS)
        return SHORTEST_GAP_NS;
    return gap < LONGEST_GAP_NS ? gap : LONGEST_GAP_NS;
}
