// How long the writer lets writes gather. A sync takes the CPU of many writes, so the busier the store,
// the more of them share one. All zeroes is a store that has been quiet.
#pragma once

#include <stdint.h>

typedef struct {
    double usual_writes; // in a commit, lately
} CommitPace;

// Counts a commit of this many writes, and gives the least time from its start to that of the next.
uint64_t commit_pace_gap_ns(CommitPace *pace, int writes);
