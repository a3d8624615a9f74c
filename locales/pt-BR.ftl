# This Brazilian Portuguese translation is model-written; corrections are welcome.

# counter: peça; hole: buraco; slide: deslizar; move: lance; stuck: sem lances
# game: partida; match (two games): duelo; challenge: desafio; seek: busca; draw: empate
# rating: pontuação; open rating: pontuação geral; rated: ranqueado; puzzle: problema; streak: sequência
# hint: dica; review: revisão; replay: reprise; bye: folga; bar: barrar; block: bloquear; clock: relógio
# ladder: escada; rung: degrau; key move: lance-chave; run: maratona

language-name = Português
language-discord-locales = pt-BR
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = cima para_cima pra_cima acima sobe subir
words-down = baixo para_baixo pra_baixo abaixo desce descer
words-left = esquerda esq à_esquerda para_a_esquerda para_esquerda pra_esquerda
words-right = direita dir à_direita para_a_direita para_direita pra_direita
words-white = brancas branca branco brancos
words-black = pretas preta preto pretos negras
words-random = aleatório aleatória sorteio sortear
words-easy = fácil
words-medium = médio intermediário normal
words-hard = difícil
words-perfect = perfeito perfeita
words-classic = clássico clássica
words-convoy = comboio
words-sandwich = sanduíche
words-misere = perde-ganha perde_e_ganha
words-centre = centro central
words-shuffle = embaralhado embaralhada embaralhar início_embaralhado
words-fair = justo justa equilibrado equilibrada início_justo
words-knockout = mata-mata eliminatória eliminatórias
words-league = liga pontos_corridos todos_contra_todos
words-swiss = suíço sistema_suíço
words-computer = computador bot
words-chat = chat grupo
words-weekly = semanal semanalmente
words-monthly = mensal mensalmente

words-on = ativar ativado ligar ligado sim
words-off = desativar desativado desligar desligado parar não
words-arrows = setas seta
words-tap = toque tocar
words-quiet = discreto silencioso silêncio
words-together = juntos juntas
words-only-here = só_aqui somente_aqui apenas_aqui
words-everywhere = em_todo_lugar todo_lugar em_toda_parte
words-zone = fuso fuso_horário
words-moon = lua
words-beach = praia
words-fruit = frutas fruta
words-shapes = formas
words-text = texto
words-language = português portuguese pt pt-br

unit-seconds = seg segs segundo segundos
unit-minutes = min minuto minutos
unit-hours = hora horas hs
unit-days = dia dias
unit-weeks = sem semana semanas
unit-and = e
unit-phrases = uma_hora:1h duas_horas:2h meia_hora:30m uma_hora_e_meia:90m um_minuto:1m um_dia:1d dois_dias:2d uma_semana:7d
time-hour = h hs hora horas
time-am = {""}
time-pm = {""}
time-noon = meio-dia
time-midnight = meia-noite
time-ordinals = º °

when-weekdays = segunda segundas segunda-feira segundas-feiras seg, terça terças terça-feira terças-feiras ter, quarta quartas quarta-feira quartas-feiras qua, quinta quintas quinta-feira quintas-feiras qui, sexta sextas sexta-feira sextas-feiras sex, sábado sábados sáb, domingo domingos dom
when-months = janeiro jan, fevereiro fev, março mar, abril abr, maio mai, junho jun, julho jul, agosto ago, setembro set, outubro out, novembro nov, dezembro dez
when-days = ontem, hoje hj, amanhã, depois_de_amanhã
when-in = em daqui_a daqui dentro_de
when-later = {""}
when-next = próximo próxima que_vem
when-next-week = semana_que_vem próxima_semana semana_seguinte
when-morning = manhã madrugada cedo
when-midday = almoço hora_do_almoço
when-afternoon = depois_do_almoço
when-evening = tarde
when-night = noite
when-every = todo toda todos todas cada
when-spans = semana semanas, mês meses
when-fillers = às à ao aos o os de da do no na nos nas pela dia feira este esta neste nesta esse essa nesse nessa
when-zones = brasil:America/Sao_Paulo brasil:America/Manaus brasil:America/Rio_Branco brasil:America/Noronha brasília:America/Sao_Paulo rio:America/Sao_Paulo rio_de_janeiro:America/Sao_Paulo belo_horizonte:America/Sao_Paulo curitiba:America/Sao_Paulo porto_alegre:America/Sao_Paulo florianópolis:America/Sao_Paulo goiânia:America/Sao_Paulo salvador:America/Bahia natal:America/Fortaleza lisboa:Europe/Lisbon londres:Europe/London madri:Europe/Madrid alemanha:Europe/Berlin angola:Africa/Luanda moçambique:Africa/Maputo nova_york:America/New_York nova_iorque:America/New_York tóquio:Asia/Tokyo japão:Asia/Tokyo

## Examples, which must work as they stand.

example-challenge = /challenge comboio b2 pretas 1h
example-match = /match sanduíche justo 1h
example-play = /play fácil comboio embaralhado brancas
example-misere = /play perde-ganha
example-seek = /seek comboio 5min
example-together = /together chat 30s
example-move = /move cima
example-analyze = /analyze comboio b2 cima esquerda
example-moves = /analyze centro cima esquerda
example-practice = /practice comboio fácil
example-yesterday = /puzzle ontem
example-tournament = /tournament suíço sábado 18:00 comboio 5min
example-repeat = /tournament sábado 18:00 semanal
example-when = sábado 18:00
example-settings = /settings português praia comboio embaralhado 1h
example-default = /settings comboio
example-zone = /settings fuso Brasília
example-daily = /daily 09:00 Brasília
example-daily-off = /daily desativar
example-name = @nome

## Commands and options, as menus describe them. At most 100 characters.

command-challenge = Desafie alguém para uma partida
command-ladder = Suba 20 degraus jogando contra o computador
command-seek = Encontre um adversário para um duelo ranqueado
command-play = Jogue contra o computador
command-puzzle = O problema de hoje ou um anterior
command-run = Um problema atrás do outro, até três lances errados
command-learn = Aprenda a jogar em um minuto
command-together = O chat inteiro joga em um só tabuleiro, por votação
command-move = Faça um lance: { example-move }
command-board = Veja sua partida de novo
command-games = As partidas deste chat; no privado, todas as suas
command-accept = Aceite um desafio, ou um convite pelo código
command-decline = Recuse ou retire um desafio
command-draw = Proponha ou aceite um empate
command-history = Suas partidas encerradas
command-resign = Desista da sua partida
command-hint = O melhor lance contra o computador
command-undo = Desfaça seu lance
command-review = Veja onde sua última partida foi decidida
command-replay = Sua última partida em animação
command-analyze = O valor de cada lance em uma posição
command-practice = Treine à vontade, com problemas do seu nível
command-match = Um duelo justo e ranqueado, em duas partidas
command-tournament = Mata-mata, liga ou suíço, agora ou com hora marcada
command-stats = Os resultados e a pontuação de alguém
command-leaderboard = As classificações deste chat
command-daily = Admins: publicar o problema aqui todo dia
command-settings = Idioma, tema e lembretes; para admins, Só aqui e Discreto
command-abort = Admins: anular uma partida ou remover um desafio
command-bar = Admins: impedir alguém de jogar aqui
command-block = Impeça alguém de desafiar você
command-privacy = Veja, exporte ou apague seus dados
command-rules = As regras, com diagrama
command-help = Todos os comandos
command-start = Boas-vindas rápidas

option-opponent = Quem desafiar; deixe em branco para qualquer pessoa
option-player = De quem são os resultados; deixe em branco para ver os seus
option-listed = Quem adicionar; deixe em branco para ver a lista
option-rules = O que pode deslizar em um lance; no perde-ganha, vence quem fica sem lances
option-start = centro, embaralhado, justo, uma casa preta como b2 ou uma posição
option-position = Tabuleiro ou reprise colados, ou um início como centro ou b2, seguidos ou não de lances
option-side = Sua cor; as brancas começam
option-clock = De 1min a 7d por lance, ou 3+2: 3 minutos para a partida e mais 2 segundos por lance
option-level = A força do computador
option-move = Para onde as peças deslizam: cima, baixo, esquerda, direita, esquerda2…
option-time = A hora de publicar, como 09:00, ou desativar
option-zone = Um fuso horário ou cidade, como America/Sao_Paulo
option-code = As 8 letras e números do convite que você recebeu
option-format = mata-mata (até 64), liga (todos contra todos, até 16) ou suíço (até 256)
option-when = Quando começa automaticamente, no fuso deste chat: { example-when } ou 2027-02-06 18:00
option-repeat = Admins: repetir toda semana ou todo mês
option-day = Um problema anterior: ontem, uma data ou o número dele
option-difficulty = O tamanho dos problemas; deixe em branco para seguir sua pontuação
option-shared = O código de uma revisão compartilhada com você; deixe em branco para sua última partida
option-vote-clock = Quanto dura a votação após o primeiro voto, de 10s a 1d
option-against = computador, ou chat para enfrentar outro grupo ou canal

option-name = { $option ->
    [opponent] adversário
    [player] jogador
   *[rules] regras
    [start] início
    [position] posição
    [side] cor
    [clock] relógio
    [level] nível
    [move] lance
    [time] hora
    [zone] fuso
    [code] código
    [day] dia
    [format] formato
    [when] quando
    [repeat] repetir
    [against] contra
}

menu-challenge = Desafiar

## Buttons

button-accept = ✅ Aceitar
button-abort = Anular…
button-accept-draw = 🤝 Aceitar empate
button-accept-undo = ✅ Deixar desfazer
button-add-to-group = ➕ Adicionar a um grupo
button-back = Voltar
button-block = 🚫 Bloquear
button-everywhere = Em todo lugar
button-lift = { $list ->
    [bars] Liberar { $name }
   *[blocks] Desbloquear { $name }
}
button-list = { $list ->
    [bars] Barrados
   *[blocks] Bloqueados
}
button-list-add = Adicionar alguém
button-only-here = Só aqui
button-quiet = Discreto
button-cancel = Cancelar
button-challenge = ⚔️ Desafio aberto
button-confirm = Confirmar
button-controls = { $controls ->
   *[tap] Usar setas
    [arrows] Usar toque
}
button-daily-off = Parar envio diário
button-decline = Recusar
button-default-clock = Relógio
button-default-rules = Regras
button-default-start = Início
button-draw = Empate
button-erase = Apagar meus dados
button-export = Exportar meus dados
button-fair-game = ⚖️ Partida justa
button-fair-match = ⚖️ Duelo justo
button-friend = ⚔️ Jogar com amigo
button-game = nº { $number }
button-games = Partidas em andamento
button-hide-name = { $hidden ->
    [on] Mostrar meu nome
   *[off] Ocultar meu nome
}
button-hint = 💡 Dica
button-history = Partidas encerradas
button-inline = 💬 Jogar em qualquer chat
button-join = Participar
button-every-time = 🔁 Sempre
button-keep-playing = Continuar jogando
button-language = 🌐 Idioma
button-leaderboard = Classificação
button-learn = 🎓 Aprender a jogar
button-secret = 🎓 O segredo
button-more-rules = 🎓 Mais regras
button-leave = Sair
button-next = Avançar
button-new-run = 🏃 Nova maratona
button-next-level = Próximo nível: { $level }
button-easier-level = Baixar nível: { $level }
button-next-mistake = Próximo erro
button-next-puzzle = Próximo problema
button-next-rung = ▶️ Próximo degrau
button-open-private = Abrir no privado
button-open-here = 👁 Abrir aqui, só para mim
button-own-games = Todas as minhas partidas
button-own-language = 🌐 Meu idioma
button-play = 🤖 Contra o computador
button-play-now = ▶️ Jogar agora
button-misere = 🙃 Jogar perde-ganha
button-more = Mais opções
button-live-board = ✨ Tabuleiro ao vivo
button-play-here = Jogar aqui
button-play-in-private = Jogar no privado
button-play-on = Continuar daqui
button-practice = Mais problemas: treino
button-puzzle = 🧩 Problema do dia
button-rematch = Revanche
button-reminders = { $reminders ->
    [on] 🔕 Parar lembretes
   *[off] 🔔 Ativar lembretes
}
button-replay = Reprise
button-retry = 🧩 Erro { $number }
button-resign = Desistir
button-review = Revisão
button-review-first = Revisão da primeira partida
button-review-slip = 🔍 Revisão: onde a vitória escapou
button-run = 🏃 Maratona de problemas
button-seats = { $private ->
    [on] Torneios no grupo
   *[off] Torneios no privado
}
button-seek = 🔎 Buscar adversário
button-seek-again = 🔎 Buscar de novo
button-share = 📨 Compartilhar
button-show-board = Ver tabuleiro
button-skip = Pular
button-solve = 🧩 Resolver
button-start = Começar
button-start-over = Recomeçar
button-stats = 📊 Meus resultados
button-theme = Tema
button-together = 🗳 Jogar juntos
button-undo = Desfazer
button-use-shuffle = Usar embaralhado
button-withdraw = Abandonar
button-own-board = ♟️ Meu tabuleiro
button-own-matches = Minhas partidas
button-table = Tabela
button-stop-repeating = Parar de repetir
button-next-tournament = O próximo
button-another-tournament = Outro igual
button-zone = Fuso horário
button-weekly = Tabela semanal
button-welcome = Boas-vindas
button-yesterday = Ontem
button-archive = 📚 Arquivo
button-every-day = 🔔 Receber todo dia
button-solution = Solução
button-play-out = Jogar até o fim
button-try-again = Tentar de novo
button-confirm-skip = Sim, pular
button-keep-trying = Continuar tentando
button-missed = 🧩 Problema: { $counter } lance { $number }
button-analyze = 🔍 Analisar
button-other-turn = Jogam as { $side }
button-other-rules = Outras regras

## Shared phrases

title = Jogo de Lewthwaite
anyone = qualquer pessoa
list-comma = {", "}
erased-person = Ex-participante
nameless-person = Participante
computer = Computador ({ $level })
ladder-computer = Computador
level = { $level ->
    [easy] fácil
   *[medium] médio
    [hard] difícil
    [perfect] perfeito
}
side = { $side ->
   *[white] brancas
    [black] pretas
} { $counter }
rule-set-misere = { $rules } perde-ganha
pairing = { $white } × { $black } · { $rules }
the-hole = buraco
hole-at = O buraco está em { $square }.
and-more = …e mais { $count }
page-of = Página { $page } de { $count }
key-moves = { $found } de { $faced }
running-score = Placar até agora: { $score }
how-counters-move = { $rules ->
   *[classic] clássico: deslize uma peça sua para o { $hole }.
    [convoy] comboio: deslize uma peça sua, ou uma fila inteira delas, na direção do { $hole }.
    [sandwich] sanduíche: deslize uma peça sua, ou qualquer fila com peças suas nas duas pontas, na direção do { $hole }.
}
outlook-win = { $moves ->
    [1] vence na hora
    [one] vence em { $moves } lance
   *[other] vence em { $moves } lances
}
outlook-loss = { $moves ->
    [1] perde na hora
    [one] perde em { $moves } lance
   *[other] perde em { $moves } lances
}
outlook-draw = segura o empate
outlook-out-of-reach = { $outlook }, mais do que cabe em uma partida
start-hole = buraco em { $square }
start-position = a partir de uma posição definida
start-shuffle = início embaralhado
start-fair = início justo
clock-short = { $count }{ $unit ->
   *[minutes] min
    [hours] h
    [days] d
}
clock-a-move = { $time } por lance
clock-whole-game = { $clock }: { $time } para cada lado
clock-with-increment = { $clock }: { $time } para cada lado, mais { $increment } por lance
days = { $count } { $count ->
    [one] dia
   *[other] dias
}
hours = { $count } { $count ->
    [one] hora
   *[other] horas
}
minutes = { $count } { $count ->
    [one] minuto
   *[other] minutos
}
seconds = { $count } { $count ->
    [one] segundo
   *[other] segundos
}
date = { $weekday ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
}, { $day } de { $month ->
    [1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
   *[12] dez
}
moment = { $date }, { $time }

## Welcome, help and rules

hello = Olá! Sou o bot do Jogo de Lewthwaite, um jogo de tabuleiro de dois minutos. Para começar, desafie alguém com /challenge. Só falo quando me chamam.
welcome = Cada um, na sua vez, desliza uma peça sua para o { $hole }. Quem ficar sem lances perde.
bot-description = Jogo de Lewthwaite: deslize uma peça para o buraco e deixe seu amigo sem saída. Com um problema por dia.
bot-introduction =
    Cada um, na sua vez, desliza uma peça sua para o buraco. Quem ficar sem lances perde.
    Aprenda em um minuto e jogue com um amigo, um desconhecido ou o computador. Todo dia tem um problema novo.
rules-basics =
    As { $white } começam, depois jogam as { $black }. Na sua vez, deslize para o { $hole } uma peça sua que esteja acima, abaixo ou ao lado dele.
    Quem ficar sem lances perde.
rules-tap = Toque em uma peça para deslizá-la. As que podem deslizar ficam verdes, e as que acabaram de deslizar, azuis.
rules-arrows = A seta do botão mostra para onde a peça vai.
rules-draws = No comboio e no sanduíche, dá empate quando uma posição aparece pela terceira vez ou após { $moves } { $moves ->
    [one] lance
   *[other] lances
} de cada lado.
rules-misere = perde-ganha: junte a qualquer um deles, e quem ficar sem lances vence em vez de perder. Experimente { example-misere }
misere-goal = Perde-ganha: quem ficar sem lances vence.
misere-offer = Agora experimente o perde-ganha, em que vence quem fica sem lances. Nele, não há truque que resolva.
help-arrows = Se as linhas do tabuleiro quebrarem no seu celular, use /settings arrows, ou “{ $button }” em /settings.
help-main = O básico
help-playing = Jogar
help-improving = Evoluir
help-competing = Competir
help-managing = Este chat
help-options-title = Opções
help-options =
    Acrescente em qualquer ordem:
    { example-challenge }
    Regras: clássico, comboio, sanduíche; todas aceitam perde-ganha
    Início: centro, embaralhado, justo ou uma casa preta, como b2
    Cor: brancas, pretas, aleatório
    Relógio: de 1min a 7d por lance, ou 3+2 para a partida toda
    Nível: fácil, médio, difícil, perfeito
unknown-input = Não entendi “{ $text }”. /help mostra o que sei fazer.
terminal-greeting =
    Este é um chat em grupo no seu terminal. Experimente:
    {"  "}/ladder           jogue agora, contra o computador
    {"  "}/learn            aprenda a jogar em um minuto
    {"  "}/challenge @bob   jogue com um amigo; responda por ele com “bob: /accept”
    {"  "}/together         jogue em equipe, por votação
    {"  "}/move cima        faça um lance ou digite o número de um botão: “2”, “bob: 2”
    {"  "}/help             todos os comandos; /quit ou Ctrl-D para sair
terminal-no-button = Não existe o botão { $number }. /board mostra de novo sua partida e os botões.
terminal-saved = Salvo como { $path }
terminal-not-saved = Não foi possível salvar o arquivo nesta pasta: { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } desafiou { $opponent } para { $format ->
   *[game] uma partida do Jogo de Lewthwaite!
    [match] um duelo de duas partidas, com troca de cores!
}
invitation-open = ⚔️ { $challenger } desafia quem topar para { $format ->
   *[game] uma partida do Jogo de Lewthwaite!
    [match] um duelo de duas partidas, com troca de cores!
}
invitation-to-you = ⚔️ { $challenger } convidou você para { $format ->
   *[game] uma partida do Jogo de Lewthwaite!
    [match] um duelo de duas partidas, com troca de cores!
}
invitation-pass-on = Repasse para alguém. A pessoa tem um dia para me enviar isto, no Telegram ou no Discord:
invitation-link = Ou é só abrir { $link }
invitation-find-me = No Discord, estou em { $link }
invitation-shared = Vem jogar o Jogo de Lewthwaite comigo! Abra o link ou envie { $command } para o bot
invitation-or-code = Ou aceite pelo código, como faria alguém de outro chat: { $command }
already-challenged = { $name } desafiou você primeiro. Aceite esse desafio ou recuse para definir suas próprias condições.
invitation-side = { $challenger } joga de { $side }.
invitation-side-random = As cores serão sorteadas.
invitation-rated = Vale pontuação.
invitation-unrated = Não vale pontuação: vocês já jogaram { $limit } { $limit ->
    [one] duelo ranqueado
   *[other] duelos ranqueados
} hoje, que é o limite.
invitation-maybe-rated = Vale pontuação, a menos que vocês já tenham jogado { $limit } { $limit ->
    [one] duelo ranqueado
   *[other] duelos ranqueados
} hoje.
invitation-set-start = Não vale pontuação, pois começa de uma posição definida.
invitation-again = 🔁 Desafio repetido, sem notificação. (/block impede os desafios de alguém.)
invitation-stands = Seu desafio está na mensagem anterior, acima, com estas condições. Repetir não notifica ninguém.
invitation-cleared = Um admin removeu o desafio de { $challenger }.
invitation-accepted = O desafio de { $challenger } foi aceito.
invitation-declined = O desafio de { $challenger } foi recusado. /challenge cria outro.
invitation-withdrawn = O desafio de { $challenger } foi retirado. /challenge cria outro.
invitation-lapsed = O desafio de { $challenger } expirou. /challenge cria outro.
invitation-closed-inline = O desafio de { $challenger } foi encerrado. Para criar outro, digite meu @nome no campo de mensagem.
inline-title = Jogar { $rules }
seek-open = 🔎 Buscando um duelo ranqueado para { $name }.
seek-any-rules = qualquer regra
seek-any-clock = qualquer relógio
seek-meanwhile = Vou buscar por um dia e aviso quando alguém aparecer. Enquanto isso, você pode jogar com o computador.
seek-briefly = Vou buscar por { $time } e aviso quando alguém aparecer. Fique por perto.
seek-held = Volto a buscar quando sua partida rápida terminar.
seek-withdrawn = { $name } parou de buscar este duelo.
seek-cleared = Um admin encerrou a busca de duelo para { $name }.
seek-lapsed = Não encontrei um duelo para { $name }, então parei de buscar.
seek-again = Um novo /seek encontra outro adversário.

## Boards

board-slid = { $name } jogou { $move }.
side-slid = As { $side } jogaram { $move }.
board-to-move = É a vez de { $player }: deslize uma peça para o { $hole }.
board-to-tap = É a vez de { $player }: toque em { $how }.
tap-how = uma peça verde, { $rules ->
    [classic] uma { $counter } vizinha do { $hole }
   *[other] uma { $counter } alinhada com o { $hole }; as do meio deslizam junto
}
tap-green = uma peça verde
tap-instruction = Toque em { $how }.
tap-where = Toque na peça { $place }.
tap-counter = { $count ->
    [1] logo
    [one] { $count } casa
   *[other] { $count } casas
} { $direction ->
   *[up] abaixo
    [down] acima
    [left] à direita
    [right] à esquerda
} do { $hole }
miss-hole = Esse é o buraco.
miss-not-yours = Essa peça não é sua: você joga de { $side }.
miss-not-in-line = Essa peça não está alinhada com o buraco.
miss-forbidden = { $rules ->
   *[classic] No clássico, só pode deslizar uma peça vizinha do buraco.
    [convoy] No comboio, todas as peças que deslizam precisam ser suas.
    [sandwich] No sanduíche, a peça vizinha do buraco também precisa ser sua.
}
board-waiting = Aguardando a jogada de { $player }.
board-watched = É a vez de { $player }. Esta partida está sendo jogada no privado, e este tabuleiro a acompanha.
board-clock-stopped = ⏸ Não consigo falar com { $name }, então o relógio está parado. Se continuar assim, a partida termina.
board-clock-waits = ⏸ Não consigo avisar { $name } aqui, então o relógio espera o próximo toque.
board-draw-offered = 🤝 { $asker } propôs empate. { $other }, você aceita?
board-draw-sent = 🤝 Empate proposto. A decisão é de { $other }.
board-undo-sent = Você pediu para desfazer um lance. A decisão é de { $other }.
board-interrupted = ⏸ A partida foi interrompida. O próximo lance de cada lado não conta no relógio.
board-no-draw = Sem empate: a partida continua.
board-begun = 🔔 Sua partida começou.
board-restored = ⚠️ Fui restaurado de uma cópia de segurança, e os lances posteriores se perderam. A partida continua daqui.
board-goal = Quem ficar sem lances perde.
private-board-first-game = Primeira partida: { $result }
private-board-waiting = Este tabuleiro acompanha a partida por uns 15 minutos. Depois disso, use “Ver tabuleiro”.
board-deadline = ⏱ Prazo: { $moment }
board-confirm-resign = { $name }, quer mesmo desistir?
board-undo-asked = { $asker } pediu para desfazer um lance. { $other }, você aceita?
done = Pronto.
board-follows = Vai aparecer neste chat em cerca de { $count } { $count ->
    [one] segundo
   *[other] segundos
}.
result-stuck = 🏆 Vitória de { $winner }: não restam lances para { $loser }.
result-stuck-wins = 🏆 Vitória de { $winner } por ficar sem lances: no perde-ganha, vence quem não pode jogar.
result-resignation = 🏆 Vitória de { $winner }, com a desistência de { $loser }.
result-time = 🏆 Vitória de { $winner }: acabou o tempo de { $loser }.
result-absence = 🏆 Vitória de { $winner }: não foi possível falar com { $loser }.
result-removal = 🏆 Vitória de { $winner }: { $loser } removeu seu oponente do grupo.
result-repetition = 🤝 Empate: a mesma posição apareceu três vezes.
result-agreed = 🤝 Empate de comum acordo.
result-ply-limit = 🤝 Empate: cada lado fez { $moves } { $moves ->
    [one] lance
   *[other] lances
}.
result-dropped = Ninguém jogou, então a partida foi anulada, sem valer pontuação.
result-abandoned = A partida ficou parada por tempo demais e foi anulada, sem valer pontuação.
result-aborted = Um admin encerrou esta partida, sem valer pontuação.
result-voided = Um jogador removeu o outro do grupo, então esta partida foi anulada.
result-key-moves = 🔑 Lances-chave encontrados: { $counts }
lopsided-match = Com este início, um dos lados sempre pode forçar a vitória. Em um duelo justo, cada um joga com as duas cores.
lopsided-game = Com este início, um dos lados sempre vence se jogar certo. Em uma partida justa, ninguém começa com a vitória garantida.
reminder = ⏰ { $name }, é sua vez contra { $opponent }. (Desative os lembretes em /settings.)
notice-begun = 🔔 { $name }, sua partida contra { $opponent } começou.
notice-move = 🔔 { $name }, é sua vez contra { $opponent }.
notice-board-ready = 🔔 Seu tabuleiro está pronto: { $names }
notice-clock-restarts = 🔔 { $name }, sua partida contra { $opponent } foi interrompida. É sua vez, e seu relógio volta a correr agora.
notice-interrupted = 🔔 { $name }, sua partida contra { $opponent } foi interrompida. Ela continua agora, e você tem dois minutos fora do relógio para o próximo lance.
notice-draw = 🔔 { $name }, você recebeu uma proposta de empate de { $opponent }.
notice-undo = 🔔 { $name }, { $opponent } pediu para desfazer um lance.
notice-ended = 🔔 { $name }: a partida terminou.
notice-first-game-ended = 🔔 { $name }: a primeira partida terminou, e a segunda já começou.
notice-turn-off = (Desative estes lembretes em /settings.)
games-heading = { $count ->
    [one] { $count } partida aqui
   *[other] { $count } partidas aqui
}
games-line = nº { $number } { $game } · vez de { $name }
games-own-heading = { $count ->
    [1] Sua partida
    [one] Você tem { $count } partida
   *[other] Suas { $count } partidas
}
games-your-move = sua vez
games-your-answer = proposta para você
games-their-move = vez do adversário
games-bring = Escolha uma para jogar aqui.
history-heading = 📜 Partidas encerradas · { $name }
history-won = 🏆 vitória
history-lost = derrota
history-drawn = empate
history-void = anulada
which-game = Qual partida?
which-resign = De qual partida você quer desistir?
which-invitation = Qual desafio?
which-abort = O que devo encerrar, sem valer pontuação?
label-invitation = Desafio: { $pairing }
label-seek = Busca: { $name }
label-resign-for-chat = Desistir do duelo contra o outro chat

## The live board

live-link = Quem abrir este link joga como você, então não o compartilhe. Ele funciona uma vez, em até { $time }.
live-watch-link = Quem tiver este link pode assistir até o fim da partida ou do duelo.
live-mini-app = Aqui está o tabuleiro ao vivo. Ele abre por cima deste chat.
refuse-no-live-board = O tabuleiro ao vivo está desativado aqui. Use os botões do chat.
page-board = Tabuleiro
page-can-slide = pode deslizar
page-slid = { $side }: de { $from } para { $to }.
page-keys = Clique em uma peça, arraste-a ou use as setas do teclado.
page-graph = Quem vence com jogo perfeito, lance a lance
page-low-time = Resta pouco tempo
page-choose-ahead = Você já pode escolher o próximo lance: toque em uma das suas peças.
page-ahead = Próximo lance
page-ahead-dropped = O lance que você escolheu não é possível agora.
page-awaiting-answer = A partida começa aqui assim que o desafio for aceito.
page-accept-first = Primeiro aceite o desafio no chat e depois toque em “Tabuleiro ao vivo”.
page-watching = Você está assistindo.
page-connecting = Conectando…
page-reconnecting = Reconectando…
page-stale = O tabuleiro mudou, e nenhum lance foi feito.
page-go-back = Volte ao chat para continuar jogando.
page-expired = Este link já foi usado ou expirou. Para receber outro, toque em “Tabuleiro ao vivo” no chat.
page-unverified = Não consigo saber quem você é. Feche esta tela e toque de novo em “Tabuleiro ao vivo” no chat.
page-nothing-to-watch = Não há nada para assistir aqui: a partida terminou ou o link está errado. Para ver outra, toque em “Tabuleiro ao vivo” no chat.
page-full = O tabuleiro ao vivo está lotado. Jogue no chat ou tente de novo mais tarde.
page-too-many-tabs = Você está com o tabuleiro ao vivo aberto em lugares demais. Recarregue esta página para jogar aqui.

## Matches

match-rated = Duelo ranqueado
match-unrated = Duelo amistoso
match-heading = { $kind }, partida { $number } de 2
match-to-beat = 🎯 Para levar o duelo, { $name } precisa vencer em menos de { $moves } { $moves ->
    [one] lance
   *[other] lances
}.
match-cannot-beat = 🎯 { $name } não pode mais vencer o duelo, porque desistiu ou perdeu por tempo na partida 1.
match-won = 🥇 { $name } venceu o duelo.
match-won-quicker = 🥇 { $name } levou o duelo com a vitória mais rápida: { $quicker } { $quicker ->
    [0] lances
    [one] lance
   *[other] lances
} contra { $slower }.
match-drawn = 🤝 O duelo terminou empatado.
match-drawn-by-agreement = 🤝 O duelo terminou empatado de comum acordo, então a pontuação não muda.
match-unplayed = Não vale pontuação: os dois jogadores precisam fazer uma jogada.
match-ratings = Pontuações: { $ratings }
match-open-ratings = Pontuações gerais, dos duelos entre chats: { $ratings }

## The ladder

ladder-rung = 🪜 Degrau { $rung }
ladder-up = 🪜 Você subiu para o degrau { $rung } de { $rungs }.
ladder-new-best = ⭐ Você subiu para o degrau { $rung } de { $rungs }: novo recorde!
ladder-down = 🪜 Você desceu para o degrau { $rung }.
ladder-top = 👑🎉 { $name } chegou ao topo da escada, com uma vitória no degrau { $rungs }!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

# It stands wherever a player's name does.
this-chat = Nosso chat
vote-by-tap = 🗳 Toque em uma peça verde para votar.
vote-by-arrow = 🗳 Escolha uma seta para votar.
vote-waiting = O primeiro voto inicia o relógio: { $time }.
vote-open = Votos até agora: { $count }. Prazo: { $moment }
vote-last-call = ⚠️ Se ninguém votar, este chat perde o duelo. Prazo: { $moment }
vote-taken = 🗳 Você votou em { $move }. A votação termina em { $time }.
# $split is a list such as ⬆️ ×3, ⬅️ ×1.
vote-split = Votos: { $split }.
vote-voters = Votantes: { $count }.
vote-forced = { $move } era o único lance.
vote-best = 🔑 Melhores votantes, por lances-chave encontrados: { $names }
vote-decided = 🎯 O lance { $number } foi decisivo, e o certo era { $move }.
vote-decided-in = 🎯 O lance { $number } decidiu a partida { $game }, e o certo era { $move }.
vote-seen-by = Votos a favor: { $names }
vote-seen-by-nobody = Ninguém votou nesse lance.
clock-a-vote = { $time } por votação
chat-match = Chat contra chat
chat-invitation = ⚔️ Este chat desafia outro para um duelo de duas partidas, por votação! Lá, ele será conhecido como { $name }.
chat-invitation-pass-on = Em até um dia, alguém deve enviar isto em outro grupo ou canal em que eu esteja, no Telegram ou no Discord:
chat-invitation-accepted = O duelo contra { $name } começou.
chat-invitation-closed = Esse desafio entre chats está encerrado. /together começa outra partida.
chat-rematch-sent = ⚔️ Este chat pediu revanche. Agora quem decide é { $name }.
chat-rematch-asked = ⚔️ { $name } pediu revanche a este chat.
chat-rematch-declined = { $name } recusou a revanche.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 Se o adversário não errar, todos os lances perdem. { $move } é o que resiste por mais tempo.
hint-out-of-reach = Nenhum dos lados consegue forçar a vitória nos lances que restam na partida.
analysis-heading = 🔍 Análise · { $rules }
analysis-to-move = Jogam as { $side }:
analysis-position = Em texto: { $position }
side-to-move = Jogam as { $side }.
assumed-turn = ❓ Faltou dizer de quem é a vez, então supus que seja das { $side }.
assumed-rules = ❓ Faltou dizer as regras, então usei o { $rules }.
assumed-board = ❓ Havia vários tabuleiros, então usei o último.
replay-start = Início: { $position }.
share-pass-on = 📨 Pode repassar. Quem abrir vai ver a mesma coisa.
share-names = Só o seu nome aparece, do jeito que desconhecidos o veem. Os outros aparecem pela cor.
share-puzzle = Você consegue resolver este problema do Jogo de Lewthwaite?
share-analysis = Olha só esta posição do Jogo de Lewthwaite.
share-review = Veja onde esta partida do Jogo de Lewthwaite foi decidida.
share-ladder = 👑 Subi todos os { $rungs } degraus da escada no Jogo de Lewthwaite. Até onde você chega?
share-run = 🏃 Acertei { $score } em uma maratona de problemas no Jogo de Lewthwaite. Você consegue mais?
share-by-command = Envie { $command } para { $link }
verdict-win = Com jogo perfeito, as { $side } vencem em { $moves } { $moves ->
    [one] lance
   *[other] lances
}.
verdict-draw = Com jogo perfeito, dá empate.
verdict-stuck = As { $loser } estão sem lances, então as { $winner } venceram.
verdict-must-trap = As { $winner } vencem: depois de qualquer jogada aqui, elas ficam sem lances, e no perde-ganha isso dá a vitória.
verdict-stuck-wins = As { $winner } estão sem lances, e por isso venceram.
verdict-out-of-reach = Com jogo perfeito, dá empate: as { $side } venceriam em { $moves } { $moves ->
    [one] lance
   *[other] lances
}, mais do que resta na partida.
review-heading = 🔍 { $pairing }
review-here = O tabuleiro antes do lance { $number }: aqui, a escolha de { $name } foi { $move }.
review-lost-from-start = Este início já estava perdido para { $name } desde o primeiro lance, e nada poderia salvar a partida.
review-began-lost = O início era uma derrota forçada para { $name }. Depois:
review-flawless = O início era equilibrado, e ninguém errou.
review-began-level = O início era equilibrado. Depois:
review-not-lost = A partida ainda não estava perdida para { $name }: dava para continuar.
slip = { $counter } { $move } no lance { $number } { $cost }; { $better }.
slip-let-win = entregou a vitória para { $other }
slip-let-draw = cedeu o empate para { $other }
slip-would-win = { $move } teria vencido em { $moves } { $moves ->
    [one] lance
   *[other] lances
}
slip-would-draw = { $move } teria segurado o empate

## Puzzles

puzzle-title = 🧩 Problema nº { $number } · { $date }
practice-title = 🧩 Treino · sua pontuação: { $rating }
puzzle-task = Jogam as { $side }. Deixe as { $other } sem saída em { $moves } { $moves ->
    [one] lance
   *[other] lances
}.
puzzle-task-misere = Jogam as { $side }. Seu objetivo é ficar sem saída após { $moves } { $moves ->
    [one] lance
   *[other] lances
}.
puzzle-task-missed = Jogam as { $side }. Encontre o lance vencedor que passou despercebido.
puzzle-group-streak = 🔥 Sequência do grupo: { $count } { $count ->
    [one] dia
   *[other] dias
}
puzzle-streak = 🔥 Sua sequência: { $count } { $count ->
    [one] dia
   *[other] dias
}
puzzle-crown = Destaque de ontem: { $names } · { $result }
puzzle-next = Próximo problema: { $moment }
puzzle-next-is-out = O próximo problema já saiu.
puzzle-from-archive = É do arquivo, então não conta para sequência nem para tabela.
puzzle-from-game = 🧩 Da partida, lance { $number }
puzzle-shared = 🧩 Problema compartilhado
puzzle-from-run = 🧩 Da sua maratona, não vale pontuação
practice-again = Você errou este há alguns dias. Desta vez, não vale pontuação.
practice-comes-again = Ele volta daqui a alguns dias.
puzzle-skip-cost = Pular conta como erro e tira { $points } da sua pontuação. Em seguida, você vê a solução.
puzzle-solution = Solução:
puzzle-refutation = Seu lance e a melhor continuação:
puzzle-goes-on = A partida segue daí, e você não tem como forçar a vitória.
puzzle-left-stuck = ❌ { $played } deixa as { $other } sem lances, e no perde-ganha vence quem não pode jogar.
puzzle-too-slow = ❌ Depois de { $played }, a partida empataria por repetição ou pela duração antes de a vitória chegar.
puzzle-solvers = Resolvido por { $count } { $count ->
    [one] pessoa
   *[other] pessoas
}
puzzle-tries = { $count } { $count ->
    [one] tentativa
   *[other] tentativas
}
puzzle-with-hint = 💡 dica
puzzle-right = ✅ { $played } é o lance certo. A resposta foi { $defence }.
puzzle-wrong = ❌ Depois de { $played }, as { $other } respondem com { $answer }, que { $outlook }.
puzzle-try-again = Tentativa { $number }:
puzzle-hint = 💡 Tente { $move }.
puzzle-solved = 🎉 Resolvido! { $result }
puzzle-crowd = 👥 Pessoas que já resolveram: { $count }. Sem nenhum erro: { $percent }%.
puzzle-share = Compartilhe sem entregar a solução:
puzzle-share-line = Lewthwaite nº { $number } ✅ { $result }
daily-on = Publico o problema aqui todo dia às { $time } ({ $zone }). O próximo: { $moment }.
daily-off = Não há problema do dia agendado aqui. Um admin pode agendar: { example-daily }
continue-in-private = Vamos continuar no privado, para não encher o grupo.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Resolvidos: { $score }
run-rules = Resolva quantos conseguir. Cada lance errado custa um ❤️.
run-solved = 🎉 Resolvido! Próximo problema:
run-missed = 💔 { $played } foi um lance errado. Próximo problema:
run-last-life = 💔 Esse foi o terceiro lance errado.
run-over = 🏁 A maratona terminou. Resolvidos: { $score }
run-best = 🏃 Recorde em uma maratona: { $score }
run-retry = Você pode jogar de novo os problemas que errou, sem valer pontuação.
run-best-of-week = 🏃 A melhor maratona de problemas desta semana aqui: { $name }, com { $score }.

## Tournaments

tournament-title = 🏆 Torneio
tournament-league = 🏆 Liga
tournament-swiss = 🏆 Torneio suíço
about-knockout = Mata-mata com duelos de duas partidas. De { $fewest } a { $most } pessoas.
about-league = Todos contra todos, em duelos de duas partidas. De { $fewest } a { $most } pessoas.
about-swiss = Ninguém é eliminado: a cada rodada, você joga duas partidas contra alguém com os mesmos pontos. De { $fewest } a { $most } pessoas.
tournament-started-by = { $name } vai dar a largada.
tournament-starts = 🗓 Começa automaticamente: { $moment }
tournament-zone = Ou seja, { $time } no fuso do chat, { $zone }.
tournament-weekly = 🔁 Repete toda semana.
tournament-monthly = 🔁 Repete todo mês, no dia { $day }.
tournament-monthly-weekday = 🔁 Repete a cada { $week ->
    [1] primeir
    [2] segund
    [3] terceir
    [4] quart
   *[5] últim
}{ $weekday ->
    [1] a segunda-feira
    [2] a terça-feira
    [3] a quarta-feira
    [4] a quinta-feira
    [5] a sexta-feira
    [6] o sábado
   *[7] o domingo
} do mês.
tournament-waiting = ⏳ Começa assim que este chat estiver livre, a menos que fique tarde demais.
tournament-may-overrun = ⚠️ Com este relógio, é improvável que ele termine antes do próximo, que então seria pulado. Um relógio mais curto evita isso.
tournament-coming-up = Também vem aí neste chat:
tournament-next = Próximo: { $next }
tournament-needs-private = Com tanta gente, as partidas são no privado. Abra um chat privado comigo para eu avisar quando for sua vez.
tournament-unlisted = Só quem joga vê estas partidas. Toque em “Meu tabuleiro” para abrir a sua: seu relógio pode estar correndo.
tournament-called = 🔔 Começou: { $names }
tournament-joined = Você está dentro.
tournament-joined-late = Você entra a partir da próxima rodada.
tournament-regular = Você está neste e em todos os próximos, até sair ou faltar a { $count } { $count ->
    [one] duelo
   *[other] duelos
}.
tournament-regular-ended = Você faltou a { $count } { $count ->
    [one] duelo
   *[other] duelos
}, então sua inscrição não é mais automática. Você pode voltar a participar nas próximas inscrições.
tournament-left = Você cancelou sua inscrição.
tournament-confirm-withdrawal = { $name }, quer abandonar o torneio? Com isso, você desiste do duelo em andamento.
tournament-withdrawn = Você abandonou o torneio e não terá novos duelos.
tournament-way-back = Enquanto restarem duelos para você, dá para voltar com “Participar”.
tournament-stayed = Você continua no torneio.
tournament-confirm-calling-off = Cancelar { $tournament }, incluindo as repetições, se houver? Inscrições até agora: { $count }.
refuse-when-zone = Tire “{ $text }”: os horários aqui seguem o fuso do chat, { $zone }. Um admin pode mudar isso em /settings.
tournament-repeat-stopped = Este será o último.
tournament-too-few = O torneio foi cancelado, pois teve menos de { $fewest } { $fewest ->
    [one] inscrição
   *[other] inscrições
}.
tournament-too-late = O torneio foi cancelado, pois não consegui iniciá-lo a tempo.
tournament-skipped = Esta edição não aconteceu, pois ainda há outro torneio em andamento aqui.
tournament-run-dry = Como isso aconteceu { $count } vezes seguidas, ele não se repete mais. /tournament abre outro.
tournament-no-repeat = Ele não se repete mais. /tournament abre outro.
tournament-open-another = /tournament abre outro.
tournament-round-of = Rodada { $round } de { $count }
tournament-played = Duelos disputados: { $played } de { $count }
tournament-final-table = Classificação final
tournament-out = (fora)
tournament-champions = 🥇 Dividem o título: { $names }
tie-break-league = O desempate é pelo confronto direto e, depois, pelos pontos dos adversários vencidos.
tie-break-swiss = Com pontos iguais, fica na frente quem enfrentou adversários mais fortes: somam-se os pontos dos adversários. Se o empate continuar, só contam os adversários vencidos.
tie-bye = 💤 Folga, valendo um ponto: { $name }
own-none = Você não teve nenhum duelo neste torneio.
own-standing = Sua posição: { $place } de { $count }. Seus pontos: { $points }.
own-match = contra { $name } · { $result }
own-bye = Folga, valendo um ponto
own-playing = em andamento
own-to-come = a disputar
own-waiting = Aviso quando seu próximo duelo começar.
own-done = Você já disputou todos os seus duelos.
own-dropped = Você faltou a { $count } { $count ->
    [one] duelo
   *[other] duelos
}, então não terá novos adversários.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Começou uma rodada, e você está de folga, o que vale um ponto.
bulletin-unpaired = O torneio começou. Seu primeiro duelo é mais tarde, e eu aviso na hora.
bulletin-finished = O torneio terminou.
tournament-entrants = { $count ->
    [0] Ninguém se inscreveu ainda.
   *[other] Participantes ({ $count }): { $names }
}
tournament-quicker-in-private = As partidas são mais rápidas no privado comigo. Abra o chat pelo botão, e as suas irão para lá.
tournament-seat-here = Suas partidas de torneio virão para este chat. Se ainda não tocou em “Participar” no grupo, faça isso agora.
tournament-seat-in-group = Você escolheu jogar os torneios no grupo. Aqui eles são mais rápidos.
tournament-cancelled = O torneio foi cancelado.
tournament-lapsed = O torneio não foi iniciado no prazo de um dia.
tournament-round = { $ties ->
    [1] Final
    [2] Semifinais
    [4] Quartas de final
    [8] Oitavas de final
   *[other] Fase de { $players }
}
tournament-champion = 🥇 O título é de { $name }
tournament-no-champion = Sem título: quem vence precisa continuar no torneio e ter disputado um duelo em que os dois jogaram.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } venceu { $loser }

## Records and tables

record = { $wins } { $wins ->
    [0] vitórias
    [one] vitória
   *[other] vitórias
}, { $draws } { $draws ->
    [0] empates
    [one] empate
   *[other] empates
}, { $losses } { $losses ->
    [0] derrotas
    [one] derrota
   *[other] derrotas
}
rating-provisional = { $rating } (provisória)
stats-heading = 📊 { $name }
stats-rating = Pontuação aqui: { $rating }
stats-open-rating = Pontuação geral, dos duelos entre chats: { $rating }
stats-matches = Duelos ranqueados: { $record }
stats-streak = Sequência de vitórias: { $current } (recorde: { $best })
stats-games = Partidas: { $record }
stats-titles = 🏆 Títulos em torneios: { $count }
table-games = Todas as partidas
table-month = Este mês
table-last-week = 🏅 Semana passada, a partir de { $date }
table-no-games = Ninguém ainda. Desafie alguém com /challenge e inaugure a tabela.
stats-rival = • contra { $name }: { $record }
stats-ladder = 🪜 Escada: degrau { $rung } (recorde: { $best })
stats-key-moves = 🔑 Lances-chave encontrados nas últimas partidas: { $count }. São os momentos em que um lance errado teria custado a vitória ou o empate.
stats-voter = 🗳 Votos em partidas encerradas: { $votes }. Lances-chave encontrados ao votar: { $count }.
stats-puzzles =
    Problemas do dia: { $solved } { $solved ->
        [0] resolvidos
        [one] resolvido
       *[other] resolvidos
    }, sequência de { $current } (recorde: { $best })
    Pontuação no treino: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Duelos
table-open = Pontuação geral
table-open-meaning = Ela vem dos duelos entre chats, iniciados com /seek ou com um código.
table-puzzles = Problemas
table-ladder = Escada
table-runs = Maratonas
table-week = Esta semana
table-ever = Desde sempre
table-line = { $place }. { $name } · { $score }
table-points = { $points } de { $played }
table-rung = degrau { $rung }
table-solved = { $solved } { $solved ->
    [one] resolvido
   *[other] resolvidos
} em { $tries } { $tries ->
    [one] tentativa
   *[other] tentativas
}
table-no-matches = Ninguém ainda. Jogue um duelo com /match e inaugure a tabela.
table-no-open-matches = Ninguém ainda. Encontre um duelo com /seek e inaugure a tabela.
table-no-puzzles = Ninguém ainda. Resolva o problema em /puzzle e inaugure a tabela.
table-no-climbers = Ninguém ainda. Jogue na escada com /ladder e inaugure a tabela.
table-no-runs = Ninguém ainda. Termine uma maratona com /run e inaugure a tabela.

## Settings and privacy

settings-title = ⚙️ Configurações
settings-shared-chat = Este chat (só admins):
settings-own-chat = Este chat:
settings-chat =
    Idioma: { $language }
    Tema: { $theme }
    Regras padrão: { $rules }
    Início padrão: { $start }
    Relógio padrão: { $clock }
settings-zone = Fuso horário: { $zone }
settings-weekly = Tabela semanal: { $weekly ->
   *[off] desativada
    [on] ativada, então toda semana começa com a tabela da anterior aqui
}
settings-choose-zone = Qual é o fuso horário deste chat? Ele vale para os torneios e o problema do dia. O atual é { $zone }.
    Para qualquer outro, diga a cidade: { example-zone }
settings-controls = Lances: { $controls ->
   *[tap] toque no tabuleiro
    [arrows] setas
}
settings-confinement = Só aqui: { $rooms ->
   *[none] desativado, então respondo em todos os canais ou tópicos
    [here] ativado, então só respondo aqui e onde mais um admin tiver ativado
    [elsewhere] ativado em outro canal ou tópico, então neste não dá para começar partidas nem o problema do dia
}
settings-quiet = Discreto: { $quiet ->
   *[off] desativado, então todos veem partidas contra o computador, estatísticas e tabelas
    [on] ativado, então partidas contra o computador, estatísticas e tabelas são privadas
}
settings-together = Jogar juntos: { $together ->
   *[on] ativado
    [off] desativado
}
settings-own =
    Para { $name }:
    Lembretes: { $reminders ->
        [on] ativados
       *[off] desativados
    }
    Respostas privadas: { $language }
settings-strangers = Desconhecidos veem: { $name }
settings-seats = Torneios: { $private ->
    [on] no privado
   *[off] no grupo
}
settings-usual = { $game } ({ $series } em um duelo)
settings-reset = Redefinir: { $value }
settings-automatic = idioma do app
settings-choose-language = Que idioma devo falar neste chat?
settings-choose-own-language = Em que idioma você quer as respostas que são só para você?
settings-choose-theme = Os tabuleiros daqui agora usam { $theme }:
settings-choose-rules = Que regras as partidas devem ter quando ninguém indicar outras?
settings-choose-start =
    Como as partidas devem começar quando ninguém indicar outro início?
    centro: o tabuleiro normal. embaralhado: um sorteado. justo: um sorteado e equilibrado. Uma casa: o buraco começa nela.
settings-choose-clock = Que relógio as partidas devem ter quando ninguém indicar outro? 3+2 são 3 minutos para a partida e mais 2 segundos por lance. Uma opção sem + é o tempo por lance.
theme = { $theme ->
   *[moon] Lua
    [beach] Praia
    [fruit] Frutas
    [shapes] Formas
    [text] Texto
} { $sample }
privacy-title = 🔒 Seus dados
privacy-stored = Guardo o ID, o nome e o nome de usuário da sua conta, os chats em que você me usa, suas partidas, votos, resultados e pontuações, seu progresso nos problemas e na escada e suas configurações. Não guardo mensagens. Desconhecidos veem só seu nome e sua pontuação dos duelos entre chats, e você pode ocultar o nome em /settings.
privacy-confirm = Com isso, você desiste das partidas em andamento, e seu ID, nomes, pontuações, sequências e chat privado são apagados para sempre. Os adversários mantêm os resultados deles. Continuar?
privacy-exported = Isto é tudo o que guardo sobre você.
privacy-erased = Pronto: esqueci você. Se voltar a me usar, você começa do zero.
list-heading = { $list ->
    [bars] 🚫 Barrados neste chat
   *[blocks] 🚫 Seus bloqueios
}
list-meaning = { $list ->
    [bars] Essas pessoas não podem começar nada nem entrar em nada aqui. As partidas em andamento continuam; /abort encerra uma delas.
   *[blocks] Essas pessoas não podem desafiar você, aceitar seus convites nem cair com você no /seek, e não são avisadas disso.
}
list-empty = Não há ninguém nesta lista.
list-choose = { $list ->
    [bars] Quem você quer barrar? Estas pessoas começaram algo aqui recentemente.
   *[blocks] Quem você quer bloquear? Estas pessoas desafiaram ou enfrentaram você recentemente.
}
list-nobody-met = Não tenho ninguém da última semana para sugerir.
list-anyone-else = Para outra pessoa, envie { $command } com o @nome dela.
list-blocked = Você bloqueou { $name }. A pessoa não será avisada. /block lista e desfaz seus bloqueios.
list-noted = Pronto. A lista está no nosso chat privado.
list-barred = Você barrou { $name }, que não pode mais começar nada nem entrar em nada neste chat. Veja e libere os barrados com /bar.
list-lifted = { $list ->
    [bars] ✅ Você liberou { $name }.
   *[blocks] ✅ Você desbloqueou { $name }.
}

## The lesson

lesson-heading = 🎓 Lição { $number } de { $total }
lesson-slide = Você joga de { $white }. Deslize uma peça sua para o { $hole }: a seta mostra para onde ela vai.
lesson-tap = Você joga de { $white }. Toque em uma peça verde, uma das suas vizinhas do { $hole }, e ela desliza para lá.
lesson-slid = ✅ Você jogou { $move }. Os dois lados fazem isso, um de cada vez.
lesson-trap = Quem ficar sem lances perde. Encontre o lance das { $white } que deixa as { $black } sem nenhuma peça vizinha do { $hole }.
lesson-not-trapped = Esse não: o outro lado ainda teria como jogar.
lesson-trapped = 🎉 As { $black } não têm peça vizinha do { $hole }, então você venceu. O jogo é só isso!
lesson-colours = Com este início, as pretas sempre podem vencer. A primeira pista: uma peça que já deslizou nunca mais desliza, porque o { $hole } nunca está ao lado dela quando chega a vez dela.
lesson-dominoes = Junte as 24 peças em pares, como dominós. Sempre que as { $white } deslizam metade de um dominó, as { $black } deslizam a outra. Assim, as pretas sempre têm um lance, e vencem.
lesson-centre = Você joga de { $black } contra o computador perfeito. Responda sempre com a outra metade do dominó.
lesson-advice = A outra metade desse dominó desliza para { $move }.
lesson-off-domino = Esse lance deixaria as brancas vencerem. Tente outro.
lesson-strayed = Essa não era a outra metade do dominó, então talvez os dominós não sirvam mais de guia. Você ainda pode vencer.
lesson-won = 🎉 Você venceu o jogador perfeito!
lesson-elsewhere = Funciona onde quer que o buraco comece. Veja os dominós para um buraco no canto.
lesson-corner = Agora é com você, de { $black }: siga os dominós da imagem.
lesson-convoy = Outras regras estragam esse truque. No comboio, uma fila inteira de peças suas pode deslizar de uma vez. Deslize várias.
lesson-several-tap = Toque na mais distante das que vão deslizar.
lesson-several-arrows = O número no botão diz quantas.
lesson-sandwich = No sanduíche, só as duas pontas da fila precisam ser suas, e o que estiver no meio desliza junto. Deslize várias.
lesson-only-one = Assim só uma desliza.
lesson-slid-several = 🎉 { $count } { $count ->
    [one] peça deslizou
   *[other] peças deslizaram
} em um só lance.
lesson-misere = No perde-ganha, o objetivo se inverte: quem ficar sem lances vence. Você joga de { $white }: encontre a jogada que obriga as { $black } a deixar você sem lances.
lesson-not-stuck = Esse não: ele deixa o outro lado sem lances, e no perde-ganha isso dá a vitória ao adversário.
lesson-stuck = 🎉 Seja qual for a jogada das { $black }, você vai ficar sem lances e, por isso, vence.
lesson-done = É isso! Para uma disputa justa com um amigo, use /match: cada um joga com as duas cores de um início embaralhado.

## Refusals. On Telegram many are shown as a pop-up of at most 200 characters, with no buttons.

refuse-unknown-button = Esse botão não funciona mais. Veja as opções em /board ou /help.
refuse-stale = O tabuleiro mudou desde então, e nenhum lance foi feito. Use os botões mais recentes ou /board.
refuse-restored = Fui restaurado de uma cópia de segurança anterior a este botão, e nenhum lance foi feito. O tabuleiro agora mostra de onde a partida continua.
refuse-second-tap = Aquele lance valeu, e este segundo toque não mudou nada.
refuse-board-blocked = Não consegui atualizar este tabuleiro, e nenhum lance foi feito. Se continuar assim, peça a um admin que me deixe publicar aqui.
refuse-catching-up = O tabuleiro está sendo atualizado, e nenhum lance foi feito. Espere um instante pelos novos botões.
refuse-spectator = Você não está nesta partida. Comece a sua com /challenge ou /play.
refuse-not-your-turn = Não é sua vez: aguardando { $name }.
refuse-game-over = Esta partida terminou. Comece outra com /challenge ou /play.
refuse-not-your-question = Essa pergunta é para outra pessoa. Use o comando para receber a sua.
refuse-no-game = Você não tem partida aqui. Comece uma com /challenge ou /play.
refuse-no-games = Não há partidas em andamento aqui. Comece uma com /challenge ou /play.
refuse-no-own-games = Você não tem partidas em andamento. Comece uma com /challenge, /seek ou /play.
refuse-still-seeking = Você não tem partidas em andamento. Continuo buscando seu adversário e aviso quando alguém aparecer.
refuse-game-elsewhere = Seu tabuleiro dessa partida está em outro chat. No privado comigo, /games o traz até você.
refuse-no-finished-game = Você ainda não terminou nenhuma partida aqui. Comece uma com /challenge ou /play.
refuse-illegal-move = Não dá para jogar { $move } aqui. Você pode jogar: { $legal }.
refuse-unreadable-move = Não entendi “{ $text }” como lance. Você pode jogar: { $legal }.
refuse-square-not-in-line = { $square } não é uma peça alinhada com o buraco. Você pode jogar: { $legal }.
refuse-unknown-word = Não conheço a opção “{ $word }”. Tente algo como: { $example }
refuse-bare-name = Para indicar uma pessoa, coloque @ antes do nome de usuário ou envie o comando em resposta a uma mensagem dela.
refuse-no-options = /{ $command } não tem opções, então não sei o que “{ $word }” quer dizer. Envie só /{ $command }.
refuse-bad-option = “{ $word }” não serve para a opção { $option }. { $expected }.
refuse-conflict = “{ $word }” contradiz uma opção anterior. Indique só um valor para { $option }.
refuse-white-square = { $square } é uma casa branca. O buraco começa em uma casa preta, como a1, b2 ou c5.
refuse-position = Isso não é uma posição: { $cause }. Por exemplo: { $example }
position-row-count = precisa de 5 linhas separadas por /, mas tem { $count }
position-row-length = a linha { $row } tem { $length } { $length ->
    [0] casas
    [one] casa
   *[other] casas
} em vez de 5
position-character = “{ $character }” não é w, b nem um ponto para o buraco
position-counters = precisa de 12 w, 12 b e um buraco, mas tem { $white } w e { $black } b
position-turn = depois das linhas deve vir um espaço e o lado que joga, w ou b
refuse-stuck-start = Nessa posição, quem joga já está sem lances. Mude a posição ou passe a vez para o outro lado.
refuse-no-fair-classic = O clássico não tem início justo: alguém sempre pode forçar a vitória. Use embaralhado, ou então comboio ou sanduíche com justo.
refuse-no-fair-misere = O clássico perde-ganha não tem início justo: alguém sempre pode forçar a vitória. Use embaralhado, ou comboio perde-ganha, que é equilibrado já no início normal.
refuse-clock-range = “{ $word }” está fora dos limites do relógio, que vai de 1min a 7d por lance.
refuse-game-clock-range = “{ $word }” está fora dos limites do relógio para a partida toda, que vai de 1+0 a 180+180.
refuse-out-of-time = Tarde demais: seu tempo já tinha acabado.
refuse-two-opponents = Indique só uma pessoa.
refuse-self = Você não pode se desafiar. Indique outra pessoa ou enfrente o computador com /play.
refuse-this-bot = Para jogar contra mim, use /play.
refuse-other-bot = Bots não jogam. Indique uma pessoa ou enfrente o computador com /play.
refuse-alone = Aqui só estamos você e eu. Para um torneio, me adicione a um grupo, ou encontre um duelo com /seek.
refuse-code = Esse código não está ativo. Confira ou peça um novo.
refuse-code-missing = Inclua o código que você recebeu, como em /accept ABCD2345. Para criar o seu, use /challenge.
refuse-own-code = Esse convite é seu. Repasse para alguém ou use “Cancelar” para retirá-lo.
refuse-too-many-codes = Foram muitos códigos errados. Tente de novo em { $time }.
refuse-use-direct-messages = Não posso publicar aqui por conta própria, então os lances do adversário não chegariam até você. Faça isso por mensagem direta comigo.
refuse-seek-names-nobody = /seek busca qualquer adversário, então não aceita nome. Para jogar com essa pessoa, use /match.
refuse-not-your-seek = Quem está buscando esse duelo é outra pessoa. Use /seek para buscar um também.
refuse-seek-closed = Essa busca terminou. /games mostra suas partidas, e /seek busca de novo.
refuse-anonymous = Não sei quem você é quando escreve de forma anônima ou como canal. Use sua própria conta.
refuse-no-invitation = Não há nenhum desafio esperando por você aqui. Crie um com /challenge.
refuse-invitation-closed = Esse desafio não está mais aberto. Crie outro com /challenge.
refuse-own-invitation = Esse desafio é seu. Espere a resposta ou use “Recusar” para retirá-lo.
refuse-not-invited = Esse desafio é para outra pessoa. Crie o seu com /challenge.
refuse-decline-open = Esse desafio está aberto a todos, então só { $name } pode retirá-lo. É só ignorar.
refuse-rematch-asked = Você já pediu revanche. Espere a resposta.
refuse-rematch-begun = A próxima partida já começou. Veja com /board.
refuse-rematch-once = Você já pediu essa revanche uma vez. Encontre outro adversário com /seek.
refuse-rematch-at-home = Toque em “Revanche” no chat onde esta partida começou. Não posso publicar lá por conta própria.
refuse-opponent-gone = Seu adversário saiu. Encontre outro com /challenge.
refuse-no-hints = Não há dicas em partidas entre pessoas. Depois, você pode revisar a partida com /review.
refuse-ladder-help = Na escada não há dicas nem dá para desfazer lances. Revise a partida quando ela terminar.
refuse-undo-rated = Não dá para desfazer lances em partida ranqueada.
refuse-nothing-to-undo = Você ainda não tem lance para desfazer.
refuse-undo-asked = Você já pediu para desfazer um lance. A decisão é do seu adversário.
refuse-draw-offered = Você já propôs empate. A decisão é do seu adversário.
refuse-draw-spent = Você já propôs empate neste turno. Poderá propor de novo depois do próximo lance.
refuse-draw-computer = O computador sempre joga até o fim. Para parar, use /resign.
refuse-undo-puzzle = Em um problema não dá para desfazer: se errar o lance, é só tentar de novo.
refuse-run-help = Na maratona não há dicas nem dá para pular ou desfazer. Quando ela terminar, você pode jogar de novo os problemas que errou.
refuse-nothing-asked = Não há nada para você responder neste tabuleiro.
refuse-daily-position = Esse é o problema de hoje, então nada de ajuda! Tente resolver com /puzzle.
refuse-practice-position = Esse é o seu problema de treino. Use o botão “Dica” dele ou pergunte de novo depois de resolver.
refuse-run-position = Esse é o problema da sua maratona. Pergunte de novo depois de passar por ele.
refuse-rated-position = Essa posição é de um duelo ranqueado seu. Pergunte de novo quando ele terminar.
refuse-ladder-position = Essa posição é de uma partida da escada. Pergunte de novo quando ela terminar.
refuse-watched-position = Essa posição é de um duelo ranqueado em andamento aqui. Pergunte de novo quando ele terminar.
refuse-vote-position = Essa posição é de uma partida em que um chat está votando. Pergunte de novo quando ela terminar.
refuse-together-alone = /together é para grupos, onde todos votam. Aqui você pode subir a escada por conta própria com /ladder.
refuse-together-off = Jogar juntos está desativado neste chat. Um admin pode ativar em /settings.
refuse-together-shut-out = Não posso publicar aqui por conta própria, então não teria como mostrar os votos. Peça a um admin que me dê permissão.
refuse-together-under-way = Este chat já tem uma partida em andamento, e só joga uma por vez. Vote no tabuleiro dela, que /together traz para cá.
refuse-vote-clock-range = “{ $word }” está fora dos limites de uma votação, que vai de 10s a 1d.
refuse-vote-closed = Essa votação já terminou, então este toque não contou. O tabuleiro vai mostrar o que foi jogado.
refuse-vote-typed = Todos podem ler um lance digitado, então ele não vale como voto. Vote no tabuleiro, que /together traz para cá.
refuse-vote-other-side = Você já votou pelo outro chat neste duelo, então não pode votar por este também.
refuse-vote-help = A partida do chat só aceita votos. Um admin pode encerrá-la com /abort.
refuse-chat-terminal = O terminal é um único chat, então não há outro para enfrentar. Use só /together para jogar contra o computador.
refuse-chat-code-alone = Esse código é para um chat inteiro. Envie-o em um grupo ou canal do qual eu seja membro.
refuse-chat-code-own = Esse desafio é deste próprio chat. Envie o código em outro grupo ou canal.
refuse-chat-busy = Esse chat está em outra partida agora. Tente de novo quando ela terminar.
refuse-review-during-match = A segunda partida tem o mesmo início, então a revisão fica para o fim do duelo.
refuse-review-shown = A revisão já está neste chat. Se não encontrar, /review traz a da sua última partida.
refuse-replay-shown = A reprise já está neste chat. Se não encontrar, /replay traz a da sua última partida.
refuse-stale-puzzle = Esse botão era de uma etapa anterior, e nenhum lance foi feito. Agora você está aqui.
refuse-second-tournament = Cada chat tem um torneio por vez, e este é o atual.
refuse-puzzle-over = Esse problema não é o de hoje. Veja o de hoje com /puzzle.
refuse-puzzle-replaced = Você abriu outro problema depois desse. /board mostra o atual, e /puzzle ou /practice trazem mais.
refuse-day = Não entendi “{ $text }” como dia. Tente { example-yesterday }, /puzzle 2026-12-24 ou /puzzle 12.
refuse-no-such-puzzle = Não saiu problema para { $date }. Por enquanto, eles vão do nº 1 ao de hoje, o nº { $last }.
refuse-still-open = Você ainda pode resolver esse para a sua sequência, então não vou entregar a solução.
refuse-still-today = Esse ainda é o problema de hoje em outro chat onde você joga, então não entrego a solução antes de { $moment }.
refuse-not-a-puzzle = Essa posição não serve como problema: é preciso uma vitória curta, com um só lance certo a cada vez. Use /analyze para avaliá-la.
refuse-board-size = Esse tabuleiro não está inteiro: são 25 casas, e contei { $count } em sequência. Cole as cinco linhas juntas.
refuse-board-counters = Não consigo ler esse tabuleiro: ele precisa de 12 peças de cada cor e um buraco.
refuse-no-board = Não reconheci um tabuleiro no texto. Cole cinco linhas em um dos meus temas, ou um /replay. Tabuleiro de botões não dá para copiar: no Telegram, responda a ele com /analyze.
refuse-no-board-there = Não achei um tabuleiro na mensagem a que você respondeu. Responda a um tabuleiro ou envie só /analyze para ver o início normal.
refuse-moves-alone = Esses lances precisam do início de onde partiram, como em: { example-moves }
refuse-listed-move = O lance { $number } dessa lista, { $move }, não é possível no { $rules }. Ali você poderia jogar: { $legal }
refuse-review-code = “{ $word }” não é o código de uma revisão compartilhada. Envie só /review para ver sua última partida.
refuse-share-gone = Essa revisão não está compartilhada, ou a partida foi apagada. Peça o link de novo.
refuse-not-your-puzzle = Esse problema é de outra pessoa. Abra o seu com /puzzle.
refuse-time = Não entendi “{ $text }” como horário. Tente { example-daily } ou { example-daily-off }.
refuse-time-missing = Inclua um horário, como em: /daily 09:00 { $zone }
refuse-zone = Não conheço o fuso horário “{ $text }”. Use um nome como America/Sao_Paulo, uma cidade grande ou UTC-3.
refuse-zone-suggestions = Não sei bem qual fuso horário é “{ $text }”. Você quis dizer: { $zones }?
refuse-admins-only = Só os admins deste chat podem fazer isso. Peça a um deles.
refuse-unverified = Não consegui confirmar que você é admin. Em vez do botão, digite o comando, como { example-default }.
refuse-unverified-typed = O Telegram não me disse se você é admin, então nada mudou. Tente de novo em um minuto.
refuse-nothing-to-abort = Não há partida, desafio nem torneio em andamento aqui.
refuse-abort-elsewhere = Essa partida não começou neste chat, então não pode ser encerrada aqui. Quem está jogando pode usar /draw ou /resign.
refuse-abort-own = Você está jogando esse duelo ranqueado, então não pode anulá-lo. Continue, desista com /resign ou peça a outro admin.
refuse-abort-anonymous = Isso anularia um duelo ranqueado, o que os próprios jogadores não podem fazer. Toque em “Confirmar” para eu verificar. Ninguém verá quem foi.
refuse-barred = Os admins barraram você: não dá para começar nada nem entrar em nada no grupo. Fale com um deles ou jogue no privado comigo.
refuse-opponent-barred = Essa pessoa não pode jogar neste chat. Envie só /challenge para desafiar quem topar.
refuse-banned = Quem administra este bot fechou o /seek e a tabela geral para você. Você ainda pode desafiar um amigo com /challenge ou usar /play.
refuse-not-available = Essa partida não está disponível.
refuse-you-blocked = Essa partida não está disponível. Se quiser jogá-la, confira sua lista em /block.
refuse-only-there = Neste chat, só jogo em { $rooms }
refuse-not-a-group = Essa configuração é para grupos e servidores dos quais sou membro. /settings mostra o que dá para ajustar aqui.
refuse-bar-alone = /bar é para os admins de um grupo, dentro dele. Para manter alguém longe de você, use /block.
refuse-list-self = Mas é você! Indique outra pessoa.
refuse-list-bot = Bots não jogam, então não precisa. Indique uma pessoa.
refuse-list-full = Essa lista está cheia, com { $most } pessoas. Tire alguém dela primeiro.
refuse-not-listed = Essa pessoa não está na sua lista, ou já saiu dela. Envie o comando de novo para ver a lista atual.
refuse-no-record-there = Essa pessoa ainda não terminou nenhuma partida nesse chat. /stats mostra os seus resultados.
refuse-organiser-only = Só { $name } ou um admin pode fazer isso.
refuse-sign-up-closed = As inscrições deste torneio terminaram. /tournament mostra o atual ou abre outro.
refuse-already-joined = Você já se inscreveu.
refuse-not-joined = Você não se inscreveu, então não tem do que sair.
refuse-tournament-full = O torneio está lotado, com { $most } participantes. Você ainda pode jogar um duelo com /match.
refuse-too-few = Um torneio precisa de pelo menos { $fewest } participantes. Chame mais gente para tocar em “Participar”.
refuse-another-running = Há outro torneio em andamento aqui. Comece este quando ele terminar.
refuse-tournament-over = Esse torneio terminou. /tournament abre outro.
refuse-not-entered = Você não está nesse torneio. Toque em “Participar” na mensagem dele ou espere o próximo.
refuse-dropped = Você faltou a dois duelos, então não pode voltar a este torneio. Pode participar do próximo.
refuse-already-withdrawn = Você já está fora deste torneio.
refuse-no-more-matches = Este torneio não tem mais duelos para você. Ainda dá para jogar um com /match.
refuse-second-booking = Você já tem um torneio agendado neste chat. Cancele esse primeiro ou peça a um admin.
refuse-too-many-bookings = Já há { $count } { $count ->
    [one] torneio agendado
   *[other] torneios agendados
} aqui. Espere um começar ou peça para cancelarem um.
refuse-repeat-alone = Para repetir, é preciso dia e horário, como em: { example-repeat }
refuse-when = Não entendi “{ $text }” como dia e horário. Tente { example-when } ou 2027-02-06 18:00.
refuse-when-no-time = Acrescente um horário a “{ $text }”, como 18:00.
refuse-when-date-or-time = “{ $text }” pode ser uma data ou um horário. Escreva o horário como { $time }, ou informe os dois: 2027-02-06 18:00.
refuse-when-either = “{ $text }” pode ser { $one } ou { $other }. Envie de novo com uma dessas opções.
refuse-when-weekday = O dia da semana em “{ $text }” não bate com a data, que é { $date }. Indique só um dos dois.
refuse-when-past = “{ $text }” já passou: no fuso deste chat, { $zone }, agora é { $now }. Escolha um horário mais adiante.
refuse-when-far = Para “{ $text }” { $days ->
    [one] falta mais de { $days } dia
   *[other] faltam mais de { $days } dias
}. Escolha uma data mais próxima.
refuse-when-skipped = O horário { $time } não existe em { $date } no fuso { $zone }: os relógios são adiantados. Escolha outro.
refuse-when-twice = O horário { $time } ocorre duas vezes em { $date } no fuso { $zone }, pois os relógios são atrasados. Escolha outro.
refuse-unknown-player = Ainda não conheço essa pessoa. Tente de novo depois que ela jogar.
refuse-bot-stats = Bots não têm resultados. Indique uma pessoa ou envie só /stats para ver os seus.
refuse-needs-member = Para isso, preciso ser membro deste chat. Peça a um admin que me adicione; /challenge e /play funcionam mesmo assim.
refuse-inline = Não dá para fazer isso por uma mensagem enviada via bot. Abra um chat comigo.
refuse-too-long = Esse comando tem mais de { $most } caracteres. Envie um mais curto.
refuse-too-fast = É muita coisa de uma vez. Espere um minuto e tente de novo.
refuse-over-share = Você está pedindo mais rápido do que consigo responder aqui. Até eu dar conta, vou pular seus pedidos, mas seus lances continuam valendo.
refuse-too-many-invitations = Você já tem { $most } { $most ->
    [one] desafio aberto
   *[other] desafios abertos
}. Antes, retire um com /decline.
refuse-too-many-games = O limite é de { $most } { $most ->
    [one] partida
   *[other] partidas
} ao mesmo tempo, e { $name } já o atingiu. Antes, uma delas precisa terminar.
missing-permissions = Não posso publicar neste canal por conta própria, então lembretes e resultados podem atrasar. Peça a um admin que me dê: { $permissions }.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
fault = Algo deu errado do meu lado, e nada mudou. Tente de novo, por favor.
outage = Não consigo salvar nada agora, então nada mudou. Tente de novo daqui a pouco.
outage-kept = Não consigo salvar nada agora. Cuido disso assim que puder.
outage-press = Não consigo salvar nada agora. Se nada mudar em alguns minutos, toque de novo.
invitation-hidden = Este servidor mostra minhas mensagens só para você, então ninguém mais vê seu desafio. Use /challenge por mensagem direta comigo e repasse o código que receber.
answer-refused = Este chat recusou a minha resposta. Se você está em uma partida, /board mostra como ela está. Se acontecer de novo, avise um admin.
file-refused = (Este chat recusou o arquivo.)
rehearsal = 🎭 Isto é um ensaio, então os botões não fazem nada.
