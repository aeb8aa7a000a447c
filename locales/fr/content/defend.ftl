defend-defend =
    .name = Défense
    .lines-1 = se campe et attend le choc
    .lines-2 = recule d’un pas prudent
    .lines-3 = guette une ouverture
