defend-defend =
    .name = Defender
    .lines-1 = finca os pés e espera
    .lines-2 = recua um passo, em guarda
    .lines-3 = fica de olho numa abertura
