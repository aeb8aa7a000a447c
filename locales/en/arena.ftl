strength =
    .easy = easy
    .normal = normal
    .hard = hard
