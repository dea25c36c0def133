# German. A language model wrote these words, and no native speaker has checked them.
# \_ is a space at which the line cannot break.

binary:
  tp: richtig positiv
  fp: falsch positiv
  fn: falsch negativ
  tn: richtig negativ
  called: als {name} eingestuft
  other_class: nicht {name}
  price: Kosten je „{cell}“
  asks_lower_threshold: Bis zu welchem Score wird ein Fall markiert?
  at_tag: Schwelle {threshold}
  called_at: Entschieden wurde bei einer Schwelle von {threshold}.
  lower: Ein niedrigerer Score spricht eher für „positiv“; markiert wird daher, was auf oder unter der Schwelle liegt.
  clipped: Der Log-Loss setzt für jedes Ergebnis eine Wahrscheinlichkeit von mindestens {least} an.
  top: Die Schwelle markiert die {flagged} höchsten Scores.
  top_lower: Die Schwelle markiert die {flagged} niedrigsten Scores.
  top_tied: Die nächsten liegen gleichauf; mit ihnen wären es mehr als {most}.
  top_tag: Top {most}
  aim_higher: "{metric} maximieren"
  aim_lower: "{metric} minimieren"
  aim_with: "{aim}, mit {condition}"
  at_least: "{metric} mindestens {value}"
  at_most: "{metric} höchstens {value}"
  best: "Die Schwelle wurde an denselben Daten gewählt ({cases}). Ziel: {aim}."
  repriced: Die Kosten wurden nach dieser Wahl geändert.
  swapped: "Dieselben Vorhersagen mit vertauschten Klassen: „{name}“ ist jetzt positiv."
  swapped_tag: Klassen vertauscht
  swapped_back_tag: zurückgetauscht
  expected: Erwartete Anzahlen bei einer Prävalenz von {rate}; {recall} und {specificity} bleiben gleich.
  not_observed: Dies sind erwartete Anzahlen, aus Raten berechnet.
  expected_tag: Prävalenz {rate}
  typed: "Hier geändert: {cells}."

cases:
  title: Fall für Fall
  mistakes_title: Die Fehler
  label: Die Fälle
  rank: Nr.
  score: Score
  weight: Gewicht
  truth: Wahrheit
  call: Vorhersage
  outcome: Ergebnis
  right: richtig
  wrong: falsch
  first: Die ersten {shown} von {total}.
  highest: Die {shown} von {total} mit den höchsten Scores.
  lowest: Die {shown} von {total} mit den niedrigsten Scores.
  no_mistakes: Es gibt keine Fehler.
  all_mistakes:
    one: Dies ist der einzige Fehler.
    other: Dies sind alle {total} Fehler.
  first_mistakes: Die ersten {shown} von {total} Fehlern.
  worst_mistakes: "Dies sind {shown} von {total} Fehlern: von jeder Art die, bei denen das Modell am sichersten war."

chart:
  description: "{name}: {y} gegen {x}. {readings}"
  reading: "{summary}. {points}."
  statement: "{text}."
  value: "{metric} {value}"
  threshold_axis: Schwelle
  roc_name: ROC-Kurve
  roc_title: ROC-Kurve
  roc_axis: Falsch-positiv-Rate
  roc_zoomed: Gezeichnet ist nur die linke obere Ecke. Jede Fläche gilt für die ganze Kurve.
  pr_name: Präzision-Recall-Kurve
  pr_title: Präzision-Recall-Kurve
  no_curve: "{summary}, ohne Kurve: {reason}"
  at_predictions: "Vorhersagen: {values}"
  at_threshold: "Schwelle {threshold}: {values}"
  outside: "{text} (außerhalb des Diagramms)"
  guessing: Zufall
  guessing_level: Zufall ({level})
  guessing_for: "{guessing}, für {names}"
  calibration_name: Kalibrierungskurve
  calibration_title: Kalibrierung
  calibration_x: mittlerer Score im Intervall
  calibration_y: Anteil tatsächlich positiv
  calibration_summary: Kalibrierungsfehler {error}, Brier-Score {brier}
  calibration_bin: mittlerer Score {score}, {positives} von {cases} positiv
  calibration_perfect: perfekt kalibriert
  calibration_note:
    one: Die Scores liegen in {bins} Intervall.
    other: Die Scores sind in {bins} gleich breite Intervalle eingeteilt. Ein größerer Punkt enthält mehr Fälle.
  cost_name: Kostenkurve
  cost_title: Was jede Schwelle kostet
  cost_axis: Gesamtkosten
  cost_price: "{outcome}: je {price}"
  cost_at_threshold: "Schwelle {threshold}: {cost}"
  cost_at_cheapest: "günstigste Schwelle {threshold}: {cost}"
  cost_of_nothing: "nichts markieren: {cost}"
  cost_of_everything: "alles markieren: {cost}"
  cost_chosen: Die günstigste Schwelle wurde an denselben Daten gewählt ({cases}).
  cost_clipped: Die Kurve geht über den oberen Rand hinaus.

code:
  title: In Python
  stand_in: Wo ein Wert keine Zahl ist, gibt scikit-learn womöglich einen Ersatzwert wie 0 aus.
  no_value: "{metric} ist {value}: {reason}."
  uneven: Diese Werte sind exakt. Bei so ungleichen Anzahlen können Gleitkommazahlen davon abweichen.
  legend: 1 ist {positive}, 0 ist {negative}
  simulated: Simulierte Fälle; 1 ist {positive}
  matrix: Eine Zeile je tatsächlicher Klasse
  lower: Für scikit-learn spricht ein höherer Score eher für positiv
  saved_rows: Die Zeilen des Beispiels, als Datei gespeichert
  tidy_copy: "Diese Fälle, gespeichert mit je einer Zeile und diesen Spalten: {columns}"
  one_or_zero: "{column} (1 oder 0)"
  class_number: "{column} (Nummer der Klasse, ab 0)"

decision:
  title: Entscheidungskurve
  name: Entscheidungskurve
  x: Schwellenwahrscheinlichkeit
  model: dem Modell folgen
  all: alle behandeln
  none: niemanden behandeln
  at: "Schwelle {threshold}: Nettonutzen {value}"
  note: Der Nettonutzen ist die Zahl der richtig Positiven je Fall, abzüglich der falsch Positiven, gewichtet mit den Odds der Schwelle. Die jeweils höchste Linie ist dort die beste Strategie. Linien können unter dem Diagramm weitergehen.

definition:
  terms: Begriffe
  reads: Nutzt
  reads_and_ignores: "{read}; ignoriert {ignored}"
  blind: Blinder Fleck
  scale: Skala
  higher: höher ist besser
  lower: niedriger ist besser
  undefined_if: Undefiniert
  other_names: Auch genannt

examples:
  cases: Fälle
  dropped:
    one: "{count} Zeile wurde wegen eines fehlenden Werts ausgelassen."
    other: "{count} Zeilen wurden wegen fehlender Werte ausgelassen."
  dropped_cases:
    one: "{count} Fall wurde wegen eines fehlenden Werts ausgelassen."
    other: "{count} Fälle wurden wegen fehlender Werte ausgelassen."
  simulated: Die Scores sind simuliert.
  weighted: Die Fälle sind gewichtet; Anzahlen sind daher Summen von Gewichten.
  no_number: die Datei nennt keine Zahl
  where: Nur {cases} mit dem Wert „{value}“ bei {column}.
  where_tag: "{column}: {value}"
  only: Nur {cases}.

explorer:
  title: Wo ziehen Sie die Grenze?
  threshold: Schwelle
  score_axis: Score →
  flag_above: ab {threshold} markieren
  flag_below: bis {threshold} markieren
  tp: erkannt
  fp: Fehlalarme
  fn: übersehen
  tn: nicht markiert
  outcome: "{name}: {count}"
  summary_with_cost: "{metrics}, Kosten {cost}"
  price_of_cell: Kosten je „{cell}“
  price_of_flagged: Kosten je Markierung, ob richtig oder falsch
  price_of_left_alone: Kosten je nicht markiertem Fall
  cost_here: "Kosten hier: {cost}"
  cheapest: "Am günstigsten: {cost}, bei {threshold}"
  go_to_cheapest: Zur günstigsten Schwelle
  not_a_price: Geben Sie in jedes Kostenfeld eine Zahl ein.
  negative_price: Kosten können nicht unter null liegen.
  marks_note: Gefüllte Symbole sind markierte Fälle.
  bars_note: Jeder Balken zählt die Fälle ({cases}) mit ungefähr diesem Score; kräftig gefüllte sind markiert. Beide Klassen haben denselben Maßstab.
  cut_note: "Balken, die verblassen, sind zu lang für das Bild: Der längste enthält {count}."
  cheapest_note: Die günstigste Schwelle wird an denselben Daten gewählt ({cases}).
  groups_title: Können Sie alle angleichen?
  threshold_of: Schwelle für {group}
  level: "✓ Gleichauf: {gap} Punkte"
  apart: "{gap} Punkte Abstand"
  no_gap: Nicht vergleichbar
  own_scale_note: Die Höhen sind zwischen den Gruppen nicht vergleichbar.
  level_note:
    one: Ein Abstand von höchstens {gap} Punkt, vor dem Runden, gilt als gleichauf.
    other: Ein Abstand von höchstens {gap} Punkten, vor dem Runden, gilt als gleichauf.

export:
  gap: _____
  variant: Variante {number}
  key: Lösungen zu Variante {number}
  keys: Lösungen
  titled: "{title}: {part}"
  name: 'Name:'
  question: Aufgabe {number}
  seed: Startwert {seed}
  answer: "Antwort: {answer}"
  answer_as: 'Antwort, {form}:'
  choose_several: Wählen Sie alle richtigen Antworten.
  any_guess: Hier wird geraten; jede Antwort gilt.
  accepted: Gültig ist {low} bis {high}.
  bank_hint: Geben Sie Ihre Antwort {form} an.
  bank_unit_hint: Geben Sie Ihre Antwort {form} an, ohne die Einheit.
  invented: Für die Übung enthält die Matrix neue, erfundene Zahlen.
  bank_percent_hint: Geben Sie Ihre Antwort {form} an, ohne das Zeichen %.

figure:
  size: "{number} {cases}"
  simulated_size: "{number} {cases}, simuliert"
  weighted_size: "{number} {cases}, gewichtet"
  weighted: gewichtet
  positive_class: "positive Klasse: {name}"
  threshold: Schwelle {threshold}
  labelled: "{label}: {text}"
  source: "Quelle: {source}"
  folded_source: Quelle
  download: "{file} herunterladen"

formula:
  tp: RP
  fp: FP
  fn: FN
  tn: RN
  divides_by_zero: es wird durch null geteilt
  is_zero: "{formula} ist null"
  negative_root: es wird die Wurzel aus einer negativen Zahl gezogen
  no_logarithm: es wird der Logarithmus einer Zahl gebildet, die nicht über null liegt
  no_finite_value: die Formel hat keinen endlichen Wert
  too_large: die Summe ist zu groß
  in_cases:
    one: "{cause}, in einem Fall"
    other: "{cause}, in {count} Fällen"
  more_reasons: und {count} weitere
  either_reason: "{first}; oder {second}"
  round: runden
  defined: definiert
  negated: nicht {condition}

groups:
  mean: Mittelwert
  sd: Standardabweichung
  median: Median
  min: Minimum
  max: Maximum
  summary_note: Zusammengefasst wird vor dem Runden; jede Gruppe zählt gleich viel.
  only_one: es gibt nur eine Gruppe
  reason: "{reason} (Gruppe „{group}“)"

intervals:
  wilson: Wilson
  newcombe: Newcombe
  bonett_price: Bonett–Price
  delong: DeLong
  log: Log-Methode
  delta: Delta-Methode
  order: Ordnungsstatistiken
  paired_delta: gepaarte Delta-Methode
  paired: gepaartes MOVER
  unpaired: ungepaartes MOVER

list:
  comma: "{first}, {second}"
  semicolon: "{first}; {second}"
  and: "{first} und {second}"
  or: "{first} oder {second}"

live:
  too_large: die Zahl ist zu groß
  bad_places: auf so viele Nachkommastellen lässt sich nicht runden
  typed_for_over: 'geteilt durch|durch|von|:'
  typed_for_percent: Prozent

luck:
  intervals_title: Wie weit der Zufall jeden Wert verschieben könnte
  intervals_note: Punkte sind Schätzungen, Linien Konfidenzintervalle zum Niveau {level} ({methods}).
  differences_note: Differenzen werden vor dem Runden gebildet und im selben Maßstab gezeichnet.
  minus: "{first} − {second}"
  no_difference: kein Unterschied
  target: "Ziel: {value}"
  the_rest: Den Rest ziehen

matrix:
  label: Konfusionsmatrix
  total: alle
  not_counted: nicht gezählt
  was: "tatsächlich: {name}"
  tp: RP
  fp: FP
  fn: FN
  tn: RN
  mark: Ein Symbol steht für {number} {cases}.
  shares_and_totals: Jede Zelle ist ein Anteil ihrer tatsächlichen Klasse; die Summen sind Anzahlen.
  share_mark: Ein Symbol steht für {share} dieser Klasse.
  actual_across: wahre Klasse →
  predicted_across: Vorhersage →
  actual_down: "wahre Klasse\_↓"
  predicted_down: "Vorhersage\_↓"
  shade: Je kräftiger die Farbe, desto größer der Anteil an der tatsächlichen Klasse.

multiclass:
  versus: „{name}“ gegen alle anderen Klassen.
  versus_tag: "{name} gegen den Rest"
  undefined_zero: In Mittelwerten zählt eine Klasse mit undefiniertem Wert als 0.
  undefined_skip: Mittelwerte lassen jede Klasse mit undefiniertem Wert aus.
  tied_calls:
    one: In einem Fall liegen die höchsten Scores gleichauf; vorhergesagt wird die zuerst genannte Klasse.
    other: In {count} Fällen liegen die höchsten Scores gleichauf; vorhergesagt wird die zuerst genannte Klasse.
  asks_tied: "{asks} Ein Gleichstand um den letzten Platz zählt anteilig."
  code_classes: "Die Klassen, ab 0 nummeriert: {names}"
  no_cases: es gibt keine Fälle
  curves: Jede Kurve zeigt eine Klasse gegen alle anderen.
  curves_mean: "{metric}, über alle Klassen: {value}."
  case_scores: Unter jeder Klasse steht die Wahrscheinlichkeit, die sie erhielt.
  of_class: "{metric} ({name})"
  class_reason: "{reason} (Klasse „{name}“)"
  class_size: Fälle
  none_defined: keine Klasse hat einen definierten Wert
  micro_name: Mikro-{metric}
  micro_symbol: Mikro-{metric}
  micro_asks: Was ergibt „{metric}“, wenn die Anzahlen aller Klassen zusammengelegt werden?
  macro_name: Makro-{metric}
  macro_symbol: Makro-{metric}
  macro_asks: Was ergibt „{metric}“ im Mittel, wenn jede Klasse gleich viel zählt?
  weighted_name: "Gewichtet: {metric}"
  weighted_symbol: "{metric} (gewichtet)"
  weighted_asks: Was ergibt „{metric}“ im Mittel, wenn jede Klasse nach ihrer Größe zählt?

number:
  undefined: undefiniert
  infinite: unendlich
  is: ist
  about: etwa {number}
  span: "{low} bis {high}"
  out_of: "{part} von {whole}"
  out_of_on_one_line: "{part}\_von\_{whole}"
  out_of_on_two_lines: "{part} von\_{whole}"
  one_in: eins von {number}
  about_one_in: etwa eins von {number}
  points:
    one: "{number} Punkt"
    other: "{number} Punkte"
  money: "{sign}{number}\_{unit}"
  with_unit: "{sign}{number}\_{unit}"
  power_of_ten: "{number} × 10{power}"
  interval_method: "Intervall: {method}"
  short_thousands: "{number}\_Tsd."
  short_millions: "{number}\_Mio."
  short_billions: "{number}\_Mrd."
  short_trillions: "{number}\_Bio."

odds:
  positive_title: Nach einem positiven Ergebnis
  negative_title: Nach einem negativen Ergebnis
  before: Vortest-Odds
  after: Nachtest-Odds
  chance: Nachtestwahrscheinlichkeit
  certain: jeder Fall ist positiv
  positive_note: Die letzte Zeile ist die Wahrscheinlichkeit, dass ein markierter Fall zur Klasse „{name}“ gehört.
  negative_note: Die letzte Zeile ist die Wahrscheinlichkeit, dass ein nicht markierter Fall dennoch zur Klasse „{name}“ gehört.

page:
  lessons: Lektionen
  pager: Vorige und nächste Lektion
  previous: ← Zurück
  next: Weiter →
  all_lessons: Alle Lektionen
  show_working: Den Rechenweg zu jeder Zahl zeigen
  disclosure: "Zu den Zahlen auf dieser Seite: {sentences}"
  titled_disclosure: "Zu den Zahlen für „{title}“: {sentences}"

pairs:
  title: Alle Paare und die Fläche, die sie bilden
  description: Ein Gitter mit einer Zeile je Fall der Klasse „{positive}“ und einer Spalte je Fall der Klasse „{negative}“. Nach Score sortiert füllen die richtig geordneten Paare die Fläche unter der ROC-Kurve.
  across: Falsch-positiv-Rate, 0 bis 1 →
  upwards: Recall, 0 bis 1 →
  order: Reihenfolge der Fälle
  sorted: Nach Score
  shuffled: Gemischt
  right: "Richtig geordnet: {count}"
  scores_higher: „{positive}“ hat den höheren Score
  scores_lower: „{positive}“ hat den niedrigeren Score
  tied: "Gleichauf, je zur Hälfte gezählt: {count}"
  wrong: "Falsch geordnet: {count}"
  share: Das ergibt {score} von {pairs}.
  area: "{metric}, der gefärbte Anteil: {value}"
  note: Jede Kachel ist ein Paar. Sind die Fälle sortiert, ist die dicke Linie die ROC-Kurve.
  merged_note: Die Paare sind nicht einzeln gezeichnet, doch jedes hat seinen Anteil am Quadrat. Die dicke Linie ist die ROC-Kurve.

pilots:
  title: Versprochen und gehalten
  size: Jeder Pilotversuch nutzt {size} {cases}, um die Schwelle zu wählen
  slider: Größe jedes Pilotversuchs
  guide_0: "{metric}, im Mittel versprochen: {mean_promised}"
  guide_1: "{metric}, im Mittel erreicht: {mean_delivered}"
  key_plain: Versprechen gehalten
  key_marked: verfehlt
  key: Jede Linie führt vom Versprochenen (Punkt) zum Erreichten.
  next: Noch ein Pilotversuch
  again: Mit einem Versuch beginnen
  tally: "Pilotversuche, die ihr Versprechen verfehlten: {short} von {drawn}."
  latest: Pilotversuch {drawn} versprach {promised} und erreichte {delivered}.
  note: Jede Zeile ist ein Pilotversuch, zufällig aus diesen Daten ({cases}) gezogen, mit denselben Klassenanteilen. Er verspricht den besten gefundenen Wert für „{metric}“ und erreicht, was dieselbe Schwelle auf allen Daten ergibt.

practice:
  title: Jetzt Sie
  note: Neue Zahlen sind erfunden.
  question: "Berechnen Sie: {metric}."
  price: "Kosten je „{cell}“: {price}."
  question_with_name: "Berechnen Sie: {metric} ({name})."
  answer: Ihre Antwort
  forms: etwa als {decimal} oder {percent} oder {fraction}
  check: Prüfen
  fresh: Neue Zahlen
  solution: Lösungsweg
  cell: "{code} {count}"
  fresh_spoken: "Neue Zahlen: {cells}. {question}"
  right: "✓ Richtig: {answer}."
  not_a_number: Geben Sie eine Zahl ein, etwa {decimal} oder {percent} oder {fraction}.
  no_number: "✕ Keine Zahl ist richtig: Der Wert ist undefiniert, denn {reason}."
  more_digits: Fast. Geben Sie mehr Stellen an.
  rounding: "✕ Ganz knapp: Prüfen Sie die Rundung."
  wrong: ✕ Nicht ganz. Die Lösung steht unten.
  upside_down: "✕ Das ist der Kehrwert: Die Gesamtzahl gehört in den Nenner."
  other_metric: ✕ Das ist „{other}“, nicht „{asked}“.
  wrong_top_named: "✕ Das ist „{other}“: Der Nenner stimmt, aber im Zähler steht {top}."
  wrong_top: ✕ Der Nenner stimmt, aber im Zähler steht {top}.
  by_flagged_named: "✕ Das ist „{other}“: Sie haben durch die markierten Fälle geteilt."
  by_flagged: ✕ Sie haben durch die markierten Fälle geteilt.
  by_positives_named: "✕ Das ist „{other}“: Sie haben durch die tatsächlich Positiven geteilt."
  by_positives: ✕ Sie haben durch die tatsächlich Positiven geteilt.
  by_negatives_named: "✕ Das ist „{other}“: Sie haben durch die tatsächlich Negativen geteilt."
  by_negatives: ✕ Sie haben durch die tatsächlich Negativen geteilt.
  by_left_alone_named: "✕ Das ist „{other}“: Sie haben durch die nicht markierten Fälle geteilt."
  by_left_alone: ✕ Sie haben durch die nicht markierten Fälle geteilt.
  by_all_named: "✕ Das ist „{other}“: Sie haben durch alle Fälle geteilt."
  by_all: ✕ Sie haben durch alle Fälle geteilt.

prevalence:
  title: Derselbe Test, eine andere Gruppe
  slider: Prävalenz
  crowd: "{total} {cases}, davon {rate} „{positive}“"
  cell: "{name}: {count}"
  note: "{recall} und {specificity} bleiben fest. Die Anzahlen ({cases}) sind auf ganze Zahlen gerundet; die Raten werden vor dem Runden berechnet."
  mark_note: Ein Symbol steht für {count} {cases}.
  tree_title: Der Weg der Gruppe
  tree_note: Ein dickerer Ast trägt einen größeren Teil der Gruppe.

quiz:
  question: Frage
  guess: Raten Sie
  several_right:
    one: "{count} Antwort ist richtig."
    other: "{count} Antworten sind richtig."
  answer: Antwort
  as_count: als ganze Zahl
  as_whole_number: auf eine ganze Zahl gerundet
  as_whole_percent: auf ganze Prozent gerundet
  as_number_to:
    one: auf {digits} Nachkommastelle gerundet
    other: auf {digits} Nachkommastellen gerundet
  as_percent_to:
    one: in Prozent mit {digits} Nachkommastelle
    other: in Prozent mit {digits} Nachkommastellen
  right: Richtig
  wrong: Diese nicht
  guessed: Ihr Tipp
  spoken: "{verdict}. {feedback}"
  solved: ✓ Gelöst
  answered: ✓ Beantwortet
  lesson_done: ✓ Fertig
  lesson_begun: "{solved} von {tasks} gelöst"
  course_done: "{done} von {lessons} fertig. Eine Lektion ist fertig, wenn ihre Fragen gelöst sind."
  not_kept: In diesem Browser lässt sich der Fortschritt nicht speichern.
  reset: Fortschritt zurücksetzen
  confirm_reset: Ihren Fortschritt in allen Lektionen löschen?

ranking:
  queries: Anfragen
  query: Nur die Anfrage „{id}“.
  query_tag: Anfrage {id}
  lacking:
    one: "{count} bewertete Anfrage hat keine Ergebnisse und erhält 0."
    other: "{count} bewertete Anfragen haben keine Ergebnisse und erhalten 0."
  lacking_here: Sie hat keine Ergebnisse und erhält 0.
  left_out:
    one: "{count} Anfrage hat keine Relevanzurteile und wird ausgelassen."
    other: "{count} Anfragen haben keine Relevanzurteile und werden ausgelassen."
  unjudged:
    one: Unbewertete Ergebnisse gelten als nicht relevant ({count} Anfrage).
    other: Unbewertete Ergebnisse gelten als nicht relevant ({count} Anfragen).
  unjudged_here: Unbewertete Ergebnisse gelten als nicht relevant.
  ties:
    one: Bei Gleichstand zwischen Ergebnissen verschiedener Stufe entscheidet die Dokument-ID ({count} Anfrage).
    other: Bei Gleichstand zwischen Ergebnissen verschiedener Stufe entscheidet die Dokument-ID ({count} Anfragen).
  ties_here: Bei Gleichstand zwischen Ergebnissen verschiedener Stufe entscheidet die Dokument-ID.
  zero:
    one: "{count} Anfrage hat nichts Relevantes und erhält 0, wo der Wert undefiniert wäre."
    other: "{count} Anfragen haben nichts Relevantes und erhalten 0, wo der Wert undefiniert wäre."
  zero_here: Nichts ist relevant; was undefiniert wäre, zählt daher als 0.
  skip:
    one: "{count} Anfrage hat nichts Relevantes und wird ausgelassen, wo der Wert undefiniert wäre."
    other: "{count} Anfragen haben nichts Relevantes und werden ausgelassen, wo der Wert undefiniert wäre."
  relevant_from: Relevant heißt Stufe {grade} oder höher; nDCG zählt jedoch jede Stufe.
  only_listed: Der Recall und alles, was darauf beruht, zählt nur die aufgeführten Dokumente.
  queries_kept: Anfragen mit Wert
  none_kept: keine Anfrage hat einen Wert
  title: Die Liste, das Beste zuerst
  results: Ergebnisse
  cutoff: "Schnitt: Top {k}"
  cutoff_slider: Schnitt
  is_relevant: Relevant
  not_relevant: Nicht relevant
  graded: "{verdict}, Stufe {grade}"
  move_up: Nach oben
  move_down: Nach unten
  moved: Jetzt auf Rang {rank}.
  reset: Reihenfolge zurücksetzen
  below:
    one: "{count} weiteres relevantes Dokument steht weiter unten."
    other: "{count} weitere relevante Dokumente stehen weiter unten."
  missed:
    one: "{count} relevantes Dokument fehlt in der Liste ganz."
    other: "{count} relevante Dokumente fehlen in der Liste ganz."
  marks_note: Ein oranger Kreis ist relevant, ein blaues Quadrat nicht. Oberhalb des Schnitts sind sie gefüllt.
  code_saved: Speichern Sie „{key}“ des Beispiels als {file}.

raters:
  first: Erste Bewertung
  second: Zweite Bewertung
  said: "{rater}: {name}"
  both: "beide: {name}"
  only: "nur {rater}: {name}"
  across: "{rater} →"
  down: "{rater}\_↓"
  agree: einig
  differ: uneinig
  shade: Je kräftiger die Farbe, desto größer der Anteil an den Fällen, die von „{rater}“ dieses Label erhielten.
  shade_of_all: Je kräftiger die Farbe, desto mehr Fälle.
  shares: Jede Zelle ist ein Anteil der Fälle, die von „{rater}“ dieses Label erhielten; die Summen sind Anzahlen.

regression:
  truth: Wahrer Wert
  estimate: Schätzung
  error: Fehler
  residual: Wahr minus geschätzt
  axis: "{name} ({unit})"
  squared: "{unit}²"
  all_squared: ({unit})²
  scatter_name: Streudiagramm
  scatter_title: Schätzungen und wahre Werte
  residuals_name: Residuendiagramm
  residuals_title: Residuen
  perfect: Genau richtig
  reading: "{metric}\_{value}"
  above_the_line: Über der gestrichelten Linie war die Schätzung zu niedrig.
  dots_shared: Ein größerer Punkt steht für mehrere {cases} an einer Stelle.
  dots_weighted: Ein größerer Punkt hat mehr Gewicht.
  dots_gathered: "{cases}, die nah beieinanderliegen, teilen sich einen Punkt; größere Punkte enthalten mehr davon."
  error_note: Der Fehler ist die Schätzung minus der wahre Wert.
  largest_errors:
    one: Der größte von {total} Fehlern.
    other: Die {shown} größten von {total} Fehlern.

sampling:
  title: Hundert Stichproben, hundert Intervalle
  cases_that_count: "{cases}, die in die Rate eingehen"
  size: Jede Stichprobe umfasst {size} {cases}
  slider: Größe jeder Stichprobe
  guide_0: "{metric}, wahrer Wert: {truth}"
  key_plain: enthält den wahren Wert
  key_marked: verfehlt ihn
  key: Punkte sind Schätzungen.
  next: Noch eine Stichprobe
  again: Mit einer Stichprobe beginnen
  tally: "Intervalle, die den wahren Wert enthalten: {held} von {drawn}."
  latest: "Stichprobe {drawn} ergab {hits} von {size}, also {estimate}. Ihr Intervall: {span}."
  note: Jede Zeile ist eine simulierte Stichprobe mit ihrem Intervall zum Niveau {level} ({method}). In der Grundgesamtheit hat „{metric}“ den Wert {truth}.

sandbox:
  title: Eigene Zahlen ausprobieren
  positive: positiv
  negative: negativ
  field: "{code}, {name}"
  fewer: "{code}: eins weniger"
  more: "{code}: eins mehr"
  restart: Von vorn
  copy: Link kopieren
  copied: Der Link zu diesen Zahlen ist kopiert.
  not_copied: Die Adresse der Seite enthält diese Zahlen. Kopieren Sie sie zum Teilen.
  not_a_count: Jede Anzahl muss eine ganze Zahl von 0 bis 10¹⁵ sein.
  ambiguous: Ist „{typed}“ {small} oder {large}? Geben Sie die Anzahl nur in Ziffern ein.

table:
  metrics: Kennzahlen
  undefined_where: "{metric} ist undefiniert, wo gilt: {reason}."
  infinite_where: "{metric} ist unendlich, wo gilt: {reason}."
  intervals_note: Die Spannen sind Konfidenzintervalle zum Niveau {level} ({methods}).
  spoken_value: "{metric} {value}"
  compare_title: Im Vergleich
  compare_label: Vergleich
  compare_measure: Kennzahl
  compare_positive: "positiv: {name}"
  compare_difference: Differenz
  compare_order: 1. − 2. Spalte
  compare_note: Differenzen werden vor dem Runden gebildet.
  groups_title: Gruppe für Gruppe
  groups_label: Kennzahlen je Gruppe
  groups_group: Gruppe
  groups_size:
    one: nur ein Fall
    other: "{number} {cases}"
  groups_gap: Abstand
  groups_order: Max. − Min.
  groups_note: Abstände werden vor dem Runden gebildet.
  report_title: Klasse für Klasse
  report_label: Kennzahlen je Klasse
  report_class: Klasse
  report_cases: Fälle
  report_macro: Makro-Mittel
  report_micro: Mikro-Mittel
  report_weighted: Gewichtetes Mittel
  report_accuracy: Die Genauigkeit ist {value}.
  thresholds_title: Die Schwelle verschieben
  thresholds_label: Kennzahlen je Schwelle
  thresholds_flag_at: Schwelle
  thresholds_above: Ein Fall wird markiert, wenn sein Score auf oder über der Schwelle liegt.
  thresholds_cell: "{code}: {name}"
  thresholds_cells: "{cells}."
  switch_label: Gezeigtes Beispiel
  switch_positive: "Positive Klasse: {name}."
  worked_title: Der Rechenweg

tags:
  versus: Ob ein Fall das Label „{name}“ hat.
  versus_tag: das Label {name}
  undefined_zero: In Mittelwerten zählt ein Label oder Fall mit undefiniertem Wert als 0.
  undefined_skip: Mittelwerte lassen Labels und Fälle mit undefiniertem Wert aus.
  micro_asks: Was ergibt „{metric}“, wenn die Anzahlen aller Labels zusammengelegt werden?
  macro_asks: Was ergibt „{metric}“ im Mittel, wenn jedes Label gleich viel zählt?
  weighted_asks: Was ergibt „{metric}“ im Mittel, wenn jedes Label nach seiner tatsächlichen Häufigkeit zählt?
  samples_asks: Was ergibt „{metric}“ im Mittel für die Labels eines einzelnen Falls?
  samples_name: "Je Fall: {metric}"
  samples_symbol: "{metric} je Fall"
  added: "{metric}, summiert über die Fälle"
  counted: gezählte Fälle
  none_defined: kein Fall hat einen definierten Wert
  tag: Label
  report_title: Label für Label
  report_label: Kennzahlen je Label
  report_samples: Mittel je Fall
  report_exact: "Exakte Übereinstimmung: {value}. Ein Fall kann bei mehreren Labels zählen oder bei keinem."
  matrix_label: Die vier Anzahlen jedes Labels
  matrix_note: Jedes Label ist eine eigene Ja-Nein-Frage an jeden Fall.
  all_tags: Alle Labels
  tp: gefunden
  fp: zu viel
  fn: übersehen
  tn: weggelassen
  none: keine Labels
  missed: "übersehen: {tags}"
  added_tags: "zu viel: {tags}"
  code_copy: Schreiben Sie in der Kopie jedes Label wie unten, mit {separator} dazwischen

metrics:
  binary:
    tp:
      name: Richtig Positive
      symbol: richtig Positive
      asks: Wie viele tatsächlich Positive wurden markiert?
    fp:
      name: Falsch Positive
      symbol: falsch Positive
      asks: Wie viele tatsächlich Negative wurden markiert?
    fn:
      name: Falsch Negative
      symbol: falsch Negative
      asks: Wie viele tatsächlich Positive wurden übersehen?
    tn:
      name: Richtig Negative
      symbol: richtig Negative
      asks: Wie viele tatsächlich Negative blieben unmarkiert?
    total:
      name: Gesamtzahl
      asks: Wie viele Fälle gibt es?
    positives:
      name: Positive
      asks: Wie viele Fälle sind tatsächlich positiv?
    negatives:
      name: Negative
      asks: Wie viele Fälle sind tatsächlich negativ?
    flagged:
      name: Markierte
      asks: Wie viele Fälle wurden als positiv eingestuft?
    accuracy:
      name: Genauigkeit
      asks: Welcher Anteil aller Vorhersagen war richtig?
      undefined: es gibt keine Fälle
      blind: Welche Art von Fehler gemacht wurde. Ist eine Klasse selten, schneidet gut ab, wer sie nie nennt.
      other_names: [Accuracy, Korrektklassifikationsrate]
    error_rate:
      name: Fehlerrate
      asks: Welcher Anteil aller Vorhersagen war falsch?
      undefined: es gibt keine Fälle
      blind: Welche Art von Fehler gemacht wurde. Ein übersehener Fall und ein Fehlalarm zählen gleich.
      other_names: [Falschklassifikationsrate, Fehlerquote]
    baseline:
      name: Baseline
      asks: Wie genau ist es, immer die größere Klasse zu nennen?
      undefined: es gibt keine Fälle
      blind: Alles, was der Klassifikator tut. Sie beschreibt nur die Fälle.
      other_names: [No-Information-Rate, Anteil der Mehrheitsklasse]
    prevalence:
      name: Prävalenz
      asks: Welcher Anteil aller Fälle ist tatsächlich positiv?
      undefined: es gibt keine Fälle
      blind: Alles, was der Klassifikator tut. Sie beschreibt nur die Fälle.
      other_names: [Basisrate, Grundrate]
    selection_rate:
      name: Auswahlrate
      asks: Welcher Anteil aller Fälle wurde markiert?
      undefined: es gibt keine Fälle
      blind: Ob die richtigen Fälle markiert wurden.
      other_names: [Alarmrate, Selektionsrate]
    precision:
      name: Präzision
      asks: Welcher Anteil der Markierten war tatsächlich positiv?
      undefined: nichts wurde markiert
      blind: Übersehene Fälle. Wer nur den sichersten Fall markiert, kann perfekte Präzision erreichen.
      other_names: [Precision, positiver Vorhersagewert, positiver prädiktiver Wert, PPV]
      aliases:
        ppv:
          name: Positiver Vorhersagewert
          symbol: PPV
    recall:
      name: Recall
      asks: Welcher Anteil der tatsächlich Positiven wurde markiert?
      undefined: es gibt keine tatsächlich Positiven
      blind: Fehlalarme. Wer alles markiert, hat einen perfekten Recall.
      other_names: [Sensitivität, Trefferquote, Richtig-positiv-Rate, TPR]
      aliases:
        sensitivity:
          name: Sensitivität
        tpr:
          name: Richtig-positiv-Rate
          symbol: TPR
    specificity:
      name: Spezifität
      asks: Welcher Anteil der tatsächlich Negativen blieb unmarkiert?
      undefined: es gibt keine tatsächlich Negativen
      blind: Übersehene Fälle. Wer nichts markiert, hat eine perfekte Spezifität.
      other_names: [Richtig-negativ-Rate, TNR]
      aliases:
        tnr:
          name: Richtig-negativ-Rate
          symbol: TNR
    npv:
      name: Negativer Vorhersagewert
      symbol: NPV
      asks: Welcher Anteil der nicht Markierten war tatsächlich negativ?
      undefined: alles wurde markiert
      blind: Fehlalarme. Sind Positive selten, ist er bei fast jedem Klassifikator hoch.
      other_names: [NPV, negativer prädiktiver Wert]
    fpr:
      name: Falsch-positiv-Rate
      symbol: FPR
      asks: Welcher Anteil der tatsächlich Negativen wurde markiert?
      undefined: es gibt keine tatsächlich Negativen
      blind: Übersehene Fälle, und wie viele Fehlalarme auf einen echten Alarm kommen.
      other_names: [FPR, Fehlalarmrate, Ausfallrate]
    fnr:
      name: Falsch-negativ-Rate
      symbol: FNR
      asks: Welcher Anteil der tatsächlich Positiven wurde übersehen?
      undefined: es gibt keine tatsächlich Positiven
      blind: Fehlalarme. Wer alles markiert, übersieht nichts.
      other_names: [FNR, Miss-Rate]
    fdr:
      name: Falscherkennungsrate
      symbol: FDR
      asks: Welcher Anteil der Markierten war ein Fehlalarm?
      undefined: nichts wurde markiert
      blind: Übersehene Fälle. Sie betrachtet nur, was markiert wurde.
      other_names: [FDR]
    false_omission_rate:
      name: Falschauslassungsrate
      asks: Welcher Anteil der nicht Markierten war tatsächlich positiv?
      undefined: alles wurde markiert
      blind: Fehlalarme. Sie betrachtet nur, was unmarkiert blieb.
    f1:
      name: F1
      asks: Sind Präzision und Recall beide hoch?
      undefined: es gibt keine tatsächlich Positiven, und nichts wurde markiert
      blind: Richtig Negative, und welcher der beiden Fehler mehr kostet.
      other_names: [F1-Score, F1-Wert, F1-Maß, F-Maß, Dice-Koeffizient]
    fbeta:
      name: F-Beta
      name_with: F{}
      asks: Sind Präzision und Recall beide hoch, wenn der Recall beta-mal so wichtig ist?
      asks_with: Sind Präzision und Recall beide hoch, wenn der Recall {}-mal so wichtig ist?
      undefined: es gibt keine tatsächlich Positiven, und nichts wurde markiert
      blind: Richtig Negative. Die Gewichtung ist eine Setzung, keine Kostenrechnung.
    balanced_accuracy:
      name: Balancierte Genauigkeit
      symbol: balancierte Genauigkeit
      asks: Wie hoch wäre die Genauigkeit bei gleich großen Klassen?
      blind: Die Basisrate, und damit, wie viele Alarme falsch sind.
      other_names: [Balanced Accuracy]
    mcc:
      name: Matthews-Korrelation
      symbol: MCC
      asks: Wie eng folgen die Vorhersagen der Wahrheit, von −1 bis 1?
      undefined: alle Vorhersagen oder alle wahren Klassen sind gleich
      blind: Welcher der beiden Fehler mehr kostet.
      other_names: [MCC, Matthews-Korrelationskoeffizient, Phi-Koeffizient]
    observed_agreement:
      name: Beobachtete Übereinstimmung
      symbol: beobachtete Übereinstimmung
      asks: Bei welchem Anteil der Fälle stimmen die beiden Labels überein?
      undefined: es gibt keine Fälle
      blind: Wie viel schon zufällig übereinstimmen würde. Sie ist die Genauigkeit, ohne dass ein Label als Wahrheit gilt.
      other_names: [prozentuale Übereinstimmung]
    chance_agreement:
      name: Zufallsübereinstimmung
      asks: Wie oft stimmten die beiden Labels überein, wenn sie zufällig gepaart würden?
      undefined: es gibt keine Fälle
      blind: Welcher Fall welches Label bekam. Sie nutzt nur die Randsummen.
      other_names: [erwartete Übereinstimmung]
    kappa:
      name: Cohens Kappa
      symbol: Kappa
      asks: Wie viel des Wegs von zufälliger zu perfekter Übereinstimmung ist geschafft?
      undefined: alle Vorhersagen und alle wahren Klassen sind dieselbe Klasse
      blind: Welcher der beiden Fehler mehr kostet. Es ändert sich zudem mit der Basisrate.
      other_names: [Kappa]
    informedness:
      name: Youden-Index
      asks: Um wie viel häufiger wird ein positiver Fall markiert als ein negativer?
      blind: Die Basisrate, und damit, wie viele Alarme falsch sind.
      other_names: [Youdens J, Informedness]
    markedness:
      name: Markedness
      asks: Um wie viel häufiger ist ein markierter Fall positiv als ein nicht markierter?
      blind: Wie viele der tatsächlich Positiven gefunden wurden.
    jaccard:
      name: Jaccard-Index
      symbol: Jaccard-Index
      asks: Welcher Anteil der Fälle, die markiert oder tatsächlich positiv sind, ist beides?
      undefined: es gibt keine tatsächlich Positiven, und nichts wurde markiert
      blind: Richtig Negative, und welcher der beiden Fehler mehr kostet.
      other_names: [Jaccard-Koeffizient, IoU]
    lr_plus:
      name: Positive Likelihood-Ratio
      symbol: LR+
      asks: Mit welchem Faktor multipliziert eine Markierung die Odds, positiv zu sein?
      undefined: es gab keine Fehlalarme
      blind: Die Basisrate. Etwas Seltenes kann auch nach einer Markierung unwahrscheinlich sein.
      other_names: [LR+, positiver Likelihood-Quotient]
    lr_minus:
      name: Negative Likelihood-Ratio
      symbol: LR−
      asks: Mit welchem Faktor multipliziert eine negative Vorhersage die Odds, positiv zu sein?
      undefined: alle tatsächlich Negativen wurden markiert
      blind: Die Basisrate. Große Odds können auch nach dem Multiplizieren groß bleiben.
      other_names: [LR−, negativer Likelihood-Quotient]
    odds_ratio:
      name: Odds Ratio
      asks: Wievielmal so hoch sind die Odds einer Markierung bei Positiven wie bei Negativen?
      undefined: einer der beiden Fehler kam nie vor
      blind: Das Verhältnis der beiden Fehler. Sehr verschiedene Klassifikatoren haben denselben Wert.
      other_names: [diagnostische Odds Ratio, Chancenverhältnis]
    lift:
      name: Lift
      asks: Wievielmal so häufig sind Positive unter den markierten Fällen wie unter allen?
      undefined: es gibt keine tatsächlich Positiven
      blind: Übersehene Fälle. Eine kurze, sichere Liste hat einen hohen Lift.
    cost:
      name: Kosten
      asks: Was kosten die Ergebnisse insgesamt?
      blind: Jeder Schaden, dem kein Preis gegeben wurde.
    threshold:
      name: Schwelle
      asks: Ab welchem Score wird ein Fall markiert?
      other_names: [Schwellenwert, Cut-off, Trennwert]
    net_benefit:
      name: Nettonutzen
      asks: Wie viele richtig Positive bringt jeder Fall, wenn die Fehlalarme bezahlt sind?
      where: Ein Fehlalarm wird mit den Odds der Schwelle abgezogen.
      undefined: die Schwelle ist 1, oder es gibt keine Fälle
      blind: Ob die Schwelle abbildet, was die beiden Fehler wirklich kosten.
    auc:
      name: AUC
      asks: Wie oft hat ein positiver Fall einen höheren Score als ein negativer?
      where: Ein Paar besteht aus einem tatsächlich positiven und einem tatsächlich negativen Fall. Es ist richtig geordnet, wenn der positive den höheren Score hat.
      undefined: es kommt nur eine Klasse vor
      blind: Die Basisrate, die später verwendete Schwelle, und ob die Scores gute Wahrscheinlichkeiten sind.
      other_names: [Fläche unter der ROC-Kurve, ROC-AUC, AUROC, c-Statistik]
    average_precision:
      name: Mittlere Präzision
      symbol: mittlere Präzision
      asks: Wie präzise ist die Rangliste jeweils dort, wo ein positiver Fall gefunden wird?
      where: Jeder tatsächlich positive Fall trägt die Präzision an der Schwelle bei, die seinem Score entspricht.
      undefined: es gibt keine tatsächlich Positiven
      blind: Die später verwendete Schwelle. Sie ändert sich zudem mit der Basisrate.
      other_names: [AP, Average Precision, Fläche unter der PR-Kurve]
    brier:
      name: Brier-Score
      symbol: Brier-Score
      asks: Wie weit liegen die Wahrscheinlichkeiten vom Eingetretenen entfernt, quadriert?
      where: Der Fehler eines Falls ist sein Score minus sein wahrer Wert, als 1 oder 0 gezählt.
      sum: Summe der Fehlerquadrate
      undefined: es gibt keine Fälle
      blind: Ob ein schlechter Wert an der Rangfolge oder an der Kalibrierung liegt. Seltene Positive halten ihn niedrig.
      other_names: [Brier]
    log_loss:
      name: Log-Loss
      asks: Wie überraschend war das Eingetretene, gemessen an den Wahrscheinlichkeiten?
      where: Die Überraschung eines Falls ist der negative natürliche Logarithmus der Wahrscheinlichkeit, die das Eingetretene erhielt.
      sum: Summe der Überraschungen
      undefined: es gibt keine Fälle
      bad_case: es trat etwas ein, das die Wahrscheinlichkeit null hatte
      blind: Ob der Verlust von vielen kleinen Fehlern kommt oder von einem groben Irrtum mit hoher Sicherheit.
      other_names: [Kreuzentropie, negative Log-Likelihood]
    ece:
      name: Erwarteter Kalibrierungsfehler
      symbol: ECE
      name_with: Kalibrierungsfehler ({} Intervalle)
      asks: Wie weit liegen die genannten Wahrscheinlichkeiten von den beobachteten Raten entfernt?
      where: Die Abweichung eines Intervalls ist der Abstand zwischen der Summe seiner Scores und der Zahl seiner tatsächlich Positiven.
      undefined: es gibt keine Fälle
      blind: Die Rangfolge. Erhält jeder Fall die Basisrate, ist er null.
      other_names: [ECE, Kalibrierungsfehler]
  multiclass:
    chance_agreement:
      where: Für die Zufallstreffer werden die beiden Randsummen jeder Klasse multipliziert und die Produkte addiert.
    linear_kappa:
      name: Linear gewichtetes Kappa
      symbol: linear gewichtetes Kappa
      asks: Wie viel näher liegen die beiden Labels beieinander, als es der Zufall ergäbe?
      where: Der Abstand eines Falls gibt an, wie viele Klassen seine beiden Labels auseinanderliegen. Der Zufall paart die Labels beliebig.
      undefined: alle Vorhersagen und alle wahren Klassen sind dieselbe Klasse
      blind: Ob die Stufen zwischen den Klassen wirklich gleich groß sind, und in welche Richtung die Fehler gehen.
      other_names: [lineares Kappa]
    quadratic_kappa:
      name: Quadratisch gewichtetes Kappa
      symbol: quadratisch gewichtetes Kappa
      asks: Wie viel des quadrierten Abstands, den der Zufall zwischen den Labels ließe, ist verschwunden?
      where: Der Abstand eines Falls gibt an, wie viele Klassen seine beiden Labels auseinanderliegen. Der Zufall paart die Labels beliebig.
      undefined: alle Vorhersagen und alle wahren Klassen sind dieselbe Klasse
      blind: Knappe Fehler. Es kann hoch sein, obwohl die beiden Labels selten gleich sind.
      other_names: [quadratisches Kappa, QWK]
    top_k:
      name: Top-k-Genauigkeit
      symbol: Top-k-Genauigkeit
      name_with: Top-{}-Genauigkeit
      symbol_with: Top-{}-Genauigkeit
      asks: Wie oft ist die wahre Klasse unter den k höchsten Scores?
      asks_with: Wie oft ist die wahre Klasse in den Top {}?
      where: Liegt die wahre Klasse auf den letzten Plätzen mit anderen gleichauf, zählt der Fall anteilig.
      undefined: es gibt keine Fälle
      blind: Die Reihenfolge innerhalb der Top k. Sie steigt bei jedem Modell mit k und ist perfekt, sobald k alle Klassen umfasst.
    brier:
      where: Das Fehlerquadrat eines Falls summiert über die Klassen das Quadrat der Wahrscheinlichkeit minus 1 bei der wahren Klasse und minus 0 bei jeder anderen.
  ranking:
    total:
      symbol: Anfragen
      asks: Wie viele Anfragen gibt es?
    precision:
      name: Präzision bei k
      name_with: Präzision bei {}
      asks: Welcher Anteil der ersten k Ergebnisse ist relevant?
      asks_with: Welcher Anteil der Top {} ist relevant?
      undefined: es gibt keine Anfragen
      blind: Die Reihenfolge innerhalb der Top k und alles Übersehene. Bei weniger als k relevanten Dokumenten kann sie 1 nicht erreichen.
      other_names: [P@k]
    recall:
      name: Recall bei k
      name_with: Recall bei {}
      asks: Welcher Anteil der relevanten Dokumente ist in den Top k?
      asks_with: Welcher Anteil der relevanten Dokumente ist in den Top {}?
      undefined: nichts ist relevant
      bad_case: nichts ist relevant
      blind: Die Reihenfolge innerhalb der Top k und relevante Dokumente, die niemand bewertet hat.
      other_names: [R@k]
    hit_rate:
      name: Erfolgsquote bei k
      name_with: Erfolgsquote bei {}
      asks: Wie oft ist etwas Relevantes in den Top k?
      asks_with: Wie oft ist etwas Relevantes in den Top {}?
      undefined: es gibt keine Anfragen
      blind: Jedes relevante Ergebnis nach dem ersten, und wo in den Top k dieses steht.
      other_names: [Hit-Rate]
      of_one:
        asks_with: Ist etwas Relevantes in den Top {}?
    r_precision:
      name: R-Präzision
      asks: Welcher Anteil ist relevant, wenn man so viele Ergebnisse nimmt, wie es relevante Dokumente gibt?
      where: R ist die Zahl der Dokumente, die für die Anfrage relevant sind.
      undefined: nichts ist relevant
      bad_case: nichts ist relevant
      blind: Die Reihenfolge innerhalb der Top R. Wer sucht, kennt R nicht und hört dort nicht auf.
    mrr:
      name: Mittlerer reziproker Rang
      symbol: MRR
      name_with: MRR bei {}
      symbol_with: MRR bei {}
      asks: Wie früh kommt das erste relevante Ergebnis?
      where: Der reziproke Rang einer Anfrage ist 1 durch den Rang ihres ersten relevanten Ergebnisses, oder 0, wenn sie keines hat.
      undefined: es gibt keine Anfragen
      blind: Jedes relevante Ergebnis nach dem ersten.
      other_names: [MRR]
      of_one:
        name: Reziproker Rang
        symbol: RR
        name_with: Reziproker Rang bei {}
        symbol_with: RR bei {}
    map:
      name: Mean Average Precision
      symbol: MAP
      name_with: MAP bei {}
      symbol_with: MAP bei {}
      asks: Wie präzise ist die Liste jeweils bis zu einem relevanten Ergebnis?
      where: Jedes relevante Ergebnis trägt die Präzision an seinem Rang bei. Ein übersehenes trägt nichts bei.
      undefined: nichts ist relevant
      bad_case: nichts ist relevant
      blind: Relevanzstufen. Sie belohnt zudem Ergebnisse weit unterhalb dessen, was noch gelesen wird.
      other_names: [MAP]
      of_one:
        name: Mittlere Präzision
        symbol: AP
        name_with: Mittlere Präzision bei {}
        symbol_with: AP bei {}
    ndcg:
      name: nDCG
      name_with: nDCG bei {}
      asks: Wie nah kommt die Liste der bestmöglichen Reihenfolge?
      where: Der DCG addiert die Stufe jedes Ergebnisses, geteilt durch log₂(Rang + 1). Der ideale DCG ist der der bestmöglichen Reihenfolge.
      undefined: nichts ist relevant
      bad_case: nichts ist relevant
      blind: Wie viel es zu finden gab. Gewinne und Abwertung sind Konventionen.
      other_names: [normalisierter diskontierter kumulierter Gewinn]
  regression:
    total:
      symbol: Fälle
    mae:
      name: Mittlerer absoluter Fehler
      symbol: MAE
      asks: Wie weit liegt eine Schätzung im Mittel vom wahren Wert entfernt?
      undefined: es gibt keine Fälle
      blind: Ob die Fehler ähnlich groß oder wenige riesig sind, und in welche Richtung sie gehen.
      other_names: [MAE]
    mse:
      name: Mittlerer quadratischer Fehler
      symbol: MSE
      asks: Wie groß ist das Quadrat eines Fehlers im Mittel?
      undefined: es gibt keine Fälle
      blind: Der typische Fall, denn wenige große Fehler können den größten Teil ausmachen.
      other_names: [MSE]
    rmse:
      name: Wurzel des mittleren quadratischen Fehlers
      symbol: RMSE
      asks: Wie weit liegen die Schätzungen daneben, wenn große Fehler stärker zählen?
      blind: Der typische Fall, denn wenige große Fehler können den größten Teil ausmachen.
      other_names: [RMSE]
    r2:
      name: R²
      symbol: R²
      asks: Wie viel des quadratischen Fehlers entfällt, verglichen damit, immer den Mittelwert zu raten?
      undefined: alle Fälle haben denselben wahren Wert
      blind: Wie groß die Fehler sind. Dieselben Fehler schneiden besser ab, wo die wahren Werte stärker streuen.
      other_names: [Bestimmtheitsmaß, R-Quadrat]
    mape:
      name: Mittlerer absoluter prozentualer Fehler
      symbol: MAPE
      asks: Wie groß ist ein Fehler im Mittel, als Anteil seines wahren Werts?
      undefined: es gibt keine Fälle
      bad_case: ein Fehler kann kein Anteil eines wahren Werts von null sein
      blind: Die großen Fälle, denn wahre Werte nahe null können alles überdecken. Er begünstigt zu niedrige Schätzungen.
      other_names: [MAPE]
    median_absolute_error:
      name: Median des absoluten Fehlers
      asks: Wie weit liegt der Fall in der Mitte daneben?
      where: Sind die Fehler der Größe nach geordnet, ist der Median der mittlere oder liegt mitten zwischen zweien.
      blind: Wie schlimm die schlechtere Hälfte der Fehler ist.
      other_names: [MedAE]
    bias:
      name: Verzerrung
      asks: Liegen die Schätzungen im Mittel zu hoch (über null) oder zu niedrig (darunter)?
      undefined: es gibt keine Fälle
      blind: Wie groß die Fehler sind, denn entgegengesetzte heben sich auf.
      other_names: [Bias, mittlerer Fehler]
  tags:
    exact_match:
      name: Exakte Übereinstimmung
      symbol: exakte Übereinstimmung
      asks: Wie oft stimmen alle Labels eines Falls?
      undefined: es gibt keine Fälle
      blind: Knappe Fehler. Ein falsches Label zählt so viel wie lauter falsche.
      other_names: [Subset Accuracy]
    hamming_loss:
      name: Hamming-Loss
      symbol: Hamming-Loss
      asks: Welcher Anteil aller Entscheidungen für oder gegen ein Label war falsch?
      where: Für jeden Fall gibt es je Label eine Ja-Nein-Entscheidung.
      undefined: es gibt keine Fälle
      blind: Welche Art von Fehler gemacht wurde. Ist jedes Label selten, schneidet gut ab, wer keines vergibt.

variables:
  binary:
    costs.tp: {label: Kosten je RP}
    costs.fp: {label: Kosten je FP}
    costs.fn: {label: Kosten je FN}
    costs.tn: {label: Kosten je RN}
    threshold: {label: Schwelle}
    truth: {label: wahrer Wert}
    score: {label: Score}
    chance: {label: Wahrsch. des Eingetretenen}
    pairs_in_order: {label: geordnete Paare}
    tied_pairs: {label: Gleichstände}
    sum_of_precisions: {label: Summe der Präzisionen}
    sum_of_gaps: {label: Summe der Abweichungen}
  multiclass:
    cases: {label: Fälle}
    correct: {label: Richtige}
    largest_class: {label: größte Klasse}
    chance_matches: {label: Zufallstreffer}
    predicted_squares: {label: Quadrate (Vorhersage)}
    actual_squares: {label: Quadrate (wahr)}
    distance: {label: mittlerer Abstand}
    chance_distance: {label: mittlerer Zufallsabstand}
    squared_distance: {label: mittleres Abstandsquadrat}
    chance_squared_distance: {label: mittleres Abstandsquadrat bei Zufall}
    in_top: {label: wahre Klasse vorn dabei}
    chance: {label: Wahrsch. des Eingetretenen}
    squared_error: {label: Fehlerquadrat}
  ranking:
    queries: {label: Anfragen}
    relevant: {label: alle relevanten}
    hits:
      label: gefundene relevante
      label_with: relevante in Top {}
    hits_in_r: {label: relevante in Top R}
    reciprocal_rank: {label: reziproker Rang}
    sum_of_precisions: {label: Summe der Präzisionen}
    dcg: {label: DCG}
    ideal_dcg: {label: idealer DCG}
  regression:
    truth: {label: wahrer Wert}
    estimate: {label: Schätzung}
    cases: {label: Fälle}
    mean_truth: {label: wahres Mittel}
    middle_error: {label: absoluter Fehler in der Mitte}
  tags:
    cases: {label: Fälle}
    tags: {label: Labels}
    all_right: {label: ganz richtige Fälle}
    missed_tags: {label: übersehene}
    extra_tags: {label: zu viel vergebene}
