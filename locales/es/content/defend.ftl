defend-defend =
    .name = Defensa
    .lines-1 = se planta y espera el golpe
    .lines-2 = retrocede un paso, en guardia
    .lines-3 = espera un descuido
