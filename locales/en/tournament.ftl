stage =
    .final = Final
    .semi-final = Semi-final
    .quarter-final = Quarter-final
    .round-of-16 = Round of 16
    .round-of-32 = Round of 32
    .round-of-64 = Round of 64
