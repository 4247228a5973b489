/* How Bollox is evened out. */
#include "coach/handicap.h"

const struct handicap bollox_handicap = {
    .head_starts = {"f5", "f4 f6", "e4 e6 g6"},
    .even_openings = "c2 c6 d2 d7 e2 e8 g3 g9 h4 h9 i5 i9",
    .weak_openings = "a1 a2 a3 a4 a5 b1 b2 b3 b4 b5 b6 c1 c7 d1 d8 e1 e9 f1 f2 f9 f10 "
                     "g2 g10 h3 h10 i4 i10 j5 j6 j7 j8 j9 j10 k6 k7 k8 k9 k10",
};
