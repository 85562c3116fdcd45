// Jobs that wait for one worker. The next is that of the payer with the least debt (base/account.h), and
// among equals the oldest. So however much one address asks for, another waits for one job of it at most.
#pragma once

#include "base/account.h"

// Lives inside its job, which holds the payer.
typedef struct FairPlace {
    Account *payer;
    bool is_for_play; // players go before those who only read, unless their address owes much more
    struct FairPlace *next;
} FairPlace;

// All zeroes is empty. It is for one thread at a time.
typedef struct {
    FairPlace *first;
    FairPlace *last;
} FairQueue;

void fair_add(FairQueue *queue, FairPlace *place);

// NULL if there is none. With `running`, none of that one's payer is taken.
FairPlace *fair_take(FairQueue *queue, const FairPlace *running);
