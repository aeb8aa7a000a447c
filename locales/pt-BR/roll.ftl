command-roll = Role quaisquer dados, sem precisar de personagem
    .dice = Como 2d6+3, 4d6kh3, 2d20kl1, 6d6>=4, d6! ou 4dF
    .label = Para que é a rolagem
    .secret = Mostrar só para você
command-table-option = True: modo mesa, mesmo durante uma partida
notation-total = Total: { $total }
notation-again = Rolar de novo
notation-try = Tentar { $example }
roll-secret = Uma rolagem secreta.
    .in-scene = Uma rolagem secreta. Ela aparece no diário quando a cena acabar.
notation-mistake =
    .term = Aqui deveriam vir dados ou um número, como `2d6` ou `3`.
    .sides = Aqui deveria vir o número de faces, como em `d20`, ou F para dados Fate.
    .target = Aqui deveria vir a menor face que conta, como em `6d6>=4`.
    .operator = Isso não faz parte de uma rolagem. Junte dados e números com + ou -, e ponha as palavras em `label`.
    .no-dice = Não há dados aí. O de seis faces é `d6`.
    .length = Ficou longo demais: uma rolagem tem até { $length } caracteres, fora os espaços.
    .dice-limit = Uma rolagem leva de 1 a { $dice } dados no total.
    .sides-limit = Um dado tem de 1 a { $sides } faces.
    .number-limit = Um número vai até { $number }.
    .keep = Mantenha pelo menos um dado, e não mais do que os rolados, como em `4d6kh3`.
    .endless = Só um dado numerado de duas ou mais faces pode explodir, como em `d6!`.
    .explosion-limit = Até { $explodingDice } dados podem explodir numa rolagem, cada um até { $explosionsEach } vezes.
notation-examples = Por exemplo: `2d6+3`, `4d6kh3` (mantém os 3 maiores), `2d20kl1` (o menor), `6d6>=4` (conta sucessos), `d6!` (explosivo) ou `4dF` (Fate).
text-too-long = { $what } tem { $length } caracteres. Reduza para { $most } ou menos.
text-name =
    .description = A descrição
    .success = O texto de sucesso
    .failure = O texto de falha
    .reason = O motivo
    .label = O rótulo
    .title = O título
    .setting = O cenário
    .speech = O texto
    .dice = O ajuste de dados
    .level = O nível
    .health = A vida
    .rounds = O total de rodadas
rule-roll = `/roll` não precisa de personagem. Some dados e números (`2d6+3`), mantenha os maiores ou os menores (`4d6kh3`, `2d20kl1`), conte sucessos (`6d6>=4`), role de novo ao tirar o máximo (`d6!`) ou jogue dados Fate (`4dF`). Uma rolagem leva até { $dice } dados de até { $sides } faces.
    .name = Rolar quaisquer dados
    .words = notação, rolar, rolagem, d20, d6, com vantagem, desvantagem, explosivo, explodir, fate, fudge
