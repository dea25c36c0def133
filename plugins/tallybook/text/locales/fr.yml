# French. A language model wrote these words, and no native speaker has checked them.
# \_ is a space at which the line cannot break.

binary:
  tp: vrai positif
  fp: faux positif
  fn: faux négatif
  tn: vrai négatif
  called: prédit {name}
  other_class: non {name}
  price: Coût par {cell}
  asks_lower_threshold: "Jusqu’à quel score un cas est-il signalé\_?"
  at_tag: seuil {threshold}
  called_at: Les prédictions ont été faites au seuil de {threshold}.
  lower: "Plus le score est bas, plus le cas est positif\_: un cas est donc signalé au seuil ou en dessous."
  clipped: La perte logarithmique suppose que chaque issue a reçu une probabilité d’au moins {least}.
  top: Le seuil signale les {flagged} scores les plus élevés.
  top_lower: Le seuil signale les {flagged} scores les plus bas.
  top_tied: Les suivants sont à égalité, et les signaler ferait dépasser {most}.
  top_tag: top {most}
  aim_higher: "{metric} au maximum"
  aim_lower: "{metric} au minimum"
  aim_with: "{aim}, avec {condition}"
  at_least: "{metric} d’au moins {value}"
  at_most: "{metric} d’au plus {value}"
  best: "Le seuil a été choisi sur ces {cases}. Objectif\_: {aim}."
  repriced: Les coûts ont été modifiés après ce choix.
  swapped: "Les mêmes prédictions, classes permutées\_: la classe positive est maintenant «\_{name}\_»."
  swapped_tag: classes permutées
  swapped_back_tag: permutation annulée
  expected: Effectifs attendus pour une prévalence de {rate}, à {recall} et {specificity} inchangés.
  not_observed: Ce sont des effectifs attendus, calculés à partir de taux.
  expected_tag: prévalence {rate}
  typed: "Modifié ici\_: {cells}."

cases:
  title: Cas par cas
  mistakes_title: Les erreurs
  label: Les cas
  rank: Nº
  score: Score
  weight: Poids
  truth: Réalité
  call: Prédiction
  outcome: Résultat
  right: juste
  wrong: faux
  first: Les {shown} premiers sur {total}.
  highest: Les {shown} scores les plus élevés sur {total}.
  lowest: Les {shown} scores les plus bas sur {total}.
  no_mistakes: Il n’y a aucune erreur.
  all_mistakes:
    one: C’est la seule erreur.
    other: Voici les {total} erreurs au complet.
  first_mistakes: Les {shown} premières erreurs sur {total}.
  worst_mistakes: "Voici {shown} erreurs sur {total}\_: les plus assurées de chaque type."

chart:
  description: "Graphique, {name}. En ordonnée\_: {y}. En abscisse\_: {x}. {readings}"
  reading: "{summary}. {points}."
  statement: "{text}."
  value: "{metric} {value}"
  threshold_axis: seuil
  roc_name: courbe ROC
  roc_title: Courbe ROC
  roc_axis: taux de faux positifs
  roc_zoomed: Seul le coin supérieur gauche est tracé. Chaque aire est celle de la courbe entière.
  pr_name: courbe précision-rappel
  pr_title: Courbe précision-rappel
  no_curve: "{summary}, sans courbe\_: {reason}"
  at_predictions: "ses prédictions\_: {values}"
  at_threshold: "seuil {threshold}\_: {values}"
  outside: "{text} (hors du graphique)"
  guessing: hasard
  guessing_level: hasard ({level})
  guessing_for: "{guessing}, pour {names}"
  calibration_name: courbe de calibration
  calibration_title: Calibration
  calibration_x: score moyen de la tranche
  calibration_y: part de positifs réels
  calibration_summary: erreur de calibration {error}, score de Brier {brier}
  calibration_bin: "score moyen {score}, positifs\_: {positives} sur {cases}"
  calibration_perfect: calibration parfaite
  calibration_note:
    one: Les scores sont réunis en {bins} tranche.
    other: Les scores sont répartis en {bins} tranches de même largeur. Un point plus gros réunit plus de cas.
  cost_name: courbe de coût
  cost_title: Ce que coûte chaque seuil
  cost_axis: coût total
  cost_price: "{outcome}\_: {price} par cas"
  cost_at_threshold: "seuil {threshold}\_: {cost}"
  cost_at_cheapest: "seuil le moins coûteux {threshold}\_: {cost}"
  cost_of_nothing: "ne rien signaler\_: {cost}"
  cost_of_everything: "tout signaler\_: {cost}"
  cost_chosen: Le seuil le moins coûteux a été choisi sur ces {cases}.
  cost_clipped: La courbe se poursuit au-dessus du graphique.

code:
  title: En Python
  stand_in: Quand une valeur n’est pas un nombre, scikit-learn peut afficher un substitut, comme 0.
  no_value: "{metric}\_: résultat {value}\_; {reason}."
  uneven: Ces valeurs sont exactes. Avec des effectifs si inégaux, les flottants peuvent s’en écarter.
  legend: 1 désigne {positive}, 0 désigne {negative}
  simulated: "Cas simulés\_; 1 désigne {positive}"
  matrix: Une ligne par classe réelle
  lower: Pour scikit-learn, un score plus élevé est plus positif
  saved_rows: Les lignes de l’exemple, enregistrées dans un fichier
  tidy_copy: "Ces cas, enregistrés avec une ligne chacun et ces colonnes\_: {columns}"
  one_or_zero: "{column} (1 ou 0)"
  class_number: "{column} (numéro de la classe, à partir de 0)"

decision:
  title: Courbe de décision
  name: courbe de décision
  x: probabilité seuil
  model: suivre le modèle
  all: traiter tout le monde
  none: ne traiter personne
  at: "seuil {threshold}\_: bénéfice net {value}"
  note: Le bénéfice net est le nombre de vrais positifs par cas, moins les faux positifs pondérés par la cote du seuil. La ligne la plus haute est la meilleure stratégie à cet endroit. Les lignes peuvent se poursuivre sous le graphique.

definition:
  terms: Termes
  reads: Utilise
  reads_and_ignores: "{read}\_; ignore {ignored}"
  blind: Ne voit pas
  scale: Échelle
  higher: plus c’est haut, mieux c’est
  lower: plus c’est bas, mieux c’est
  undefined_if: Sans valeur quand
  other_names: Autres noms

examples:
  cases: cas
  dropped:
    one: "{count} ligne a été écartée pour valeur manquante."
    other: "{count} lignes ont été écartées pour valeur manquante."
  dropped_cases:
    one: "{count} cas a été écarté pour valeur manquante."
    other: "{count} cas ont été écartés pour valeur manquante."
  simulated: Les scores sont simulés.
  weighted: "Les cas sont pondérés\_: les effectifs sont donc des sommes de poids."
  no_number: son fichier ne donne aucun nombre
  where: "Uniquement les {cases} ayant la valeur «\_{value}\_» pour {column}."
  where_tag: "{column}\_: {value}"
  only: Uniquement {cases}.

explorer:
  title: "Où placez-vous la limite\_?"
  threshold: Seuil
  score_axis: score →
  flag_above: signaler dès {threshold}
  flag_below: signaler jusqu’à {threshold}
  tp: détectés
  fp: fausses alertes
  fn: manqués
  tn: non signalés
  outcome: "{name}\_: {count}"
  summary_with_cost: "{metrics}, coût {cost}"
  price_of_cell: Coût par {cell}
  price_of_flagged: Coût par signalement, juste ou non
  price_of_left_alone: Coût par cas non signalé
  cost_here: "Coût ici\_: {cost}"
  cheapest: "Minimum\_: {cost}, à {threshold}"
  go_to_cheapest: Aller au moins coûteux
  not_a_price: Saisissez un nombre pour chaque coût.
  negative_price: Un coût ne peut pas être négatif.
  marks_note: Les symboles pleins sont les cas signalés.
  bars_note: "Chaque barre compte les {cases} ayant à peu près ce score\_; les barres pleines sont les cas signalés. Les deux classes sont à la même échelle."
  cut_note: "Les barres qui s’estompent sont trop longues pour tenir\_: la plus longue en contient {count}."
  cheapest_note: Le seuil le moins coûteux est choisi sur ces {cases}.
  groups_title: "Pouvez-vous tout égaliser\_?"
  threshold_of: Seuil pour {group}
  level: "✓ À égalité, écart en points\_: {gap}"
  apart: "Écart en points\_: {gap}"
  no_gap: Comparaison impossible
  own_scale_note: Les hauteurs ne sont pas comparables d’un groupe à l’autre.
  level_note:
    one: Un écart d’au plus {gap} point, avant arrondi, compte comme une égalité.
    other: Un écart d’au plus {gap} points, avant arrondi, compte comme une égalité.

export:
  gap: _____
  variant: Variante {number}
  key: Corrigé de la variante {number}
  keys: Corrigés
  titled: "{title}\_: {part}"
  name: "Nom\_:"
  question: Question {number}
  seed: Graine {seed}
  answer: "Réponse\_: {answer}"
  answer_as: "Réponse, {form}\_:"
  choose_several: Choisissez toutes les réponses justes.
  any_guess: "C’est un pronostic\_: toute réponse convient."
  accepted: Accepter de {low} à {high}.
  bank_hint: Donnez votre réponse {form}.
  bank_unit_hint: Donnez votre réponse {form}, sans l’unité.
  invented: Pour l’exercice, la matrice a de nouveaux effectifs, inventés.
  bank_percent_hint: Donnez votre réponse {form}, sans le signe %.

figure:
  size: "{number} {cases}"
  simulated_size: "{number} {cases} (simulation)"
  weighted_size: "{number} {cases}, avec pondération"
  weighted: avec pondération
  positive_class: "classe positive\_: {name}"
  threshold: seuil {threshold}
  labelled: "{label}\_: {text}"
  source: "Source\_: {source}"
  folded_source: Source
  download: Télécharger {file}

formula:
  tp: VP
  fp: FP
  fn: FN
  tn: VN
  divides_by_zero: il y a une division par zéro
  is_zero: "{formula} vaut zéro"
  negative_root: la racine porte sur un nombre négatif
  no_logarithm: le logarithme porte sur un nombre négatif ou nul
  no_finite_value: la formule n’a pas de valeur finie
  too_large: la somme est trop grande
  in_cases:
    one: "{cause}, dans un cas"
    other: "{cause}, dans {count} cas"
  more_reasons: et {count} de plus
  either_reason: "{first}\_; ou bien {second}"
  round: arrondi
  defined: défini
  negated: non {condition}

groups:
  mean: Moyenne
  sd: Écart type
  median: Médiane
  min: Minimum
  max: Maximum
  summary_note: Les résumés sont calculés avant l’arrondi, chaque groupe comptant autant.
  only_one: il n’y a qu’un groupe
  reason: "dans le groupe «\_{group}\_», {reason}"

intervals:
  wilson: Wilson
  newcombe: Newcombe
  bonett_price: Bonett–Price
  delong: DeLong
  log: méthode logarithmique
  delta: méthode delta
  order: statistiques d’ordre
  paired_delta: méthode delta appariée
  paired: MOVER apparié
  unpaired: MOVER non apparié

list:
  comma: "{first}, {second}"
  semicolon: "{first}\_; {second}"
  and: "{first} et {second}"
  or: "{first} ou {second}"

live:
  too_large: le nombre est trop grand
  bad_places: l’arrondi à tant de décimales est impossible
  typed_for_over: 'divisé par|sur|:'
  typed_for_percent: pour cent|pourcent

luck:
  intervals_title: Jusqu’où le hasard pourrait déplacer chaque valeur
  intervals_note: Les points sont des estimations, et les traits des intervalles de confiance à {level} ({methods}).
  differences_note: Les différences sont calculées avant l’arrondi, et tracées à la même échelle.
  minus: "{first} − {second}"
  no_difference: aucune différence
  target: "objectif\_: {value}"
  the_rest: Tirer le reste

matrix:
  label: Matrice de confusion
  total: total
  not_counted: non compté
  was: "réalité\_: {name}"
  tp: VP
  fp: FP
  fn: FN
  tn: VN
  mark: Un symbole représente {number} {cases}.
  shares_and_totals: Chaque case est une part de sa classe réelle, et les totaux sont des effectifs.
  share_mark: Un symbole représente {share} de cette classe.
  actual_across: classe réelle →
  predicted_across: classe prédite →
  actual_down: "classe réelle\_↓"
  predicted_down: "classe prédite\_↓"
  shade: Plus la teinte est soutenue, plus la part de la classe réelle est grande.

multiclass:
  versus: "«\_{name}\_» contre toutes les autres classes."
  versus_tag: "{name} contre le reste"
  undefined_zero: Dans les moyennes, une classe de valeur indéfinie compte pour 0.
  undefined_skip: Les moyennes écartent toute classe de valeur indéfinie.
  tied_calls:
    one: Dans un cas, les meilleurs scores sont à égalité, et la classe citée en premier est prédite.
    other: Dans {count} cas, les meilleurs scores sont à égalité, et la classe citée en premier est prédite.
  asks_tied: "{asks} Une égalité pour la dernière place compte en partie."
  code_classes: "Les classes, numérotées à partir de 0\_: {names}"
  no_cases: il n’y a aucun cas
  curves: Chaque courbe oppose une classe à toutes les autres.
  curves_mean: "{metric}, sur toutes les classes\_: {value}."
  case_scores: Sous chaque classe figure la probabilité qu’elle a reçue.
  of_class: "{metric} ({name})"
  class_reason: "pour la classe «\_{name}\_», {reason}"
  class_size: cas
  none_defined: aucune classe n’a de valeur définie
  micro_name: Micro-{metric}
  micro_symbol: micro-{metric}
  micro_asks: "Que vaut «\_{metric}\_» si l’on réunit les effectifs de toutes les classes\_?"
  macro_name: Macro-{metric}
  macro_symbol: macro-{metric}
  macro_asks: "Que vaut «\_{metric}\_» en moyenne, si chaque classe compte autant\_?"
  weighted_name: "Moyenne pondérée\_: {metric}"
  weighted_symbol: "{metric} (moyenne pondérée)"
  weighted_asks: "Que vaut «\_{metric}\_» en moyenne, si chaque classe compte selon sa taille\_?"

number:
  undefined: indéfini
  infinite: infini
  is: est
  about: environ {number}
  span: "{low} à {high}"
  out_of: "{part} sur {whole}"
  out_of_on_one_line: "{part}\_sur\_{whole}"
  out_of_on_two_lines: "{part} sur\_{whole}"
  one_in: un sur {number}
  about_one_in: environ un sur {number}
  points:
    one: "{number} point"
    other: "{number} points"
  money: "{sign}{number}\_{unit}"
  with_unit: "{sign}{number}\_{unit}"
  power_of_ten: "{number} × 10{power}"
  interval_method: "intervalle\_: {method}"
  short_thousands: "{number}\_k"
  short_millions: "{number}\_M"
  short_billions: "{number}\_Md"
  short_trillions: "{number}\_Bn"

odds:
  positive_title: Après un résultat positif
  negative_title: Après un résultat négatif
  before: cote pré-test
  after: cote post-test
  chance: probabilité post-test
  certain: tous les cas sont positifs
  positive_note: "La dernière ligne est la probabilité qu’un cas signalé soit de la classe «\_{name}\_»."
  negative_note: "La dernière ligne est la probabilité qu’un cas non signalé soit malgré tout de la classe «\_{name}\_»."

page:
  lessons: Leçons
  pager: Leçons précédente et suivante
  previous: ← Précédente
  next: Suivante →
  all_lessons: Toutes les leçons
  show_working: Afficher le calcul de chaque nombre
  disclosure: "À propos des nombres de cette page\_: {sentences}"
  titled_disclosure: "À propos des nombres de «\_{title}\_»\_: {sentences}"

pairs:
  title: Toutes les paires, et l’aire qu’elles forment
  description: "Une grille avec une ligne par cas de «\_{positive}\_» et une colonne par cas de «\_{negative}\_». Une fois triées par score, les paires bien ordonnées remplissent l’aire sous la courbe ROC."
  across: taux de faux positifs, de 0 à 1 →
  upwards: rappel, de 0 à 1 →
  order: Ordre des cas
  sorted: Triés
  shuffled: Mélangés
  right: "Bien ordonnées\_: {count}"
  scores_higher: "«\_{positive}\_» a le score le plus haut"
  scores_lower: "«\_{positive}\_» a le score le plus bas"
  tied: "Ex æquo, comptées pour moitié\_: {count}"
  wrong: "Mal ordonnées\_: {count}"
  share: Cela fait {score} sur {pairs}.
  area: "{metric}, la part colorée\_: {value}"
  note: Chaque carreau est une paire. Une fois les cas triés, le trait épais est la courbe ROC.
  merged_note: Les paires ne sont pas tracées une à une, mais chacune a sa part du carré. Le trait épais est la courbe ROC.

pilots:
  title: Promis et obtenu
  size: Chaque pilote règle son seuil sur {size} {cases}
  slider: Taille de chaque pilote
  guide_0: "{metric}, moyenne promise\_: {mean_promised}"
  guide_1: "{metric}, moyenne obtenue\_: {mean_delivered}"
  key_plain: promesse tenue
  key_marked: promesse manquée
  key: Chaque trait va de la promesse (point) à ce qui a été obtenu.
  next: Lancer un autre pilote
  again: Repartir d’un seul pilote
  tally: "Pilotes qui n’ont pas tenu leur promesse\_: {short} sur {drawn}."
  latest: Le pilote {drawn} a promis {promised} et obtenu {delivered}.
  note: "Chaque ligne est un pilote, tiré au hasard parmi ces {cases} avec les mêmes proportions de classes. Il promet la meilleure valeur de «\_{metric}\_» qu’il a trouvée, et obtient ce que donne le même seuil sur l’ensemble des données."

practice:
  title: À vous
  note: Les nouveaux nombres sont inventés.
  question: "Calculez\_: {metric}."
  price: Chaque {cell} coûte {price}.
  question_with_name: "Calculez\_: {metric} ({name})."
  answer: Votre réponse
  forms: comme {decimal} ou {percent} ou {fraction}
  check: Vérifier
  fresh: Autres nombres
  solution: Solution détaillée
  cell: "{code} {count}"
  fresh_spoken: "Nouveaux nombres\_: {cells}. {question}"
  right: "✓ Juste\_: {answer}."
  not_a_number: Saisissez un nombre, comme {decimal} ou {percent} ou {fraction}.
  no_number: "✕ Aucun nombre ne convient\_: le résultat est indéfini, car {reason}."
  more_digits: Presque. Donnez plus de chiffres.
  rounding: "✕ Tout près\_: vérifiez l’arrondi."
  wrong: ✕ Pas tout à fait. Voyez la solution ci-dessous.
  upside_down: "✕ C’est l’inverse\_: le total va au dénominateur."
  other_metric: "✕ C’est «\_{other}\_», et non «\_{asked}\_»."
  wrong_top_named: "✕ C’est «\_{other}\_»\_: le dénominateur est juste, mais vous avez mis {top} au numérateur."
  wrong_top: ✕ Le dénominateur est juste, mais vous avez mis {top} au numérateur.
  by_flagged_named: "✕ C’est «\_{other}\_»\_: vous avez divisé par les cas signalés."
  by_flagged: ✕ Vous avez divisé par les cas signalés.
  by_positives_named: "✕ C’est «\_{other}\_»\_: vous avez divisé par les positifs réels."
  by_positives: ✕ Vous avez divisé par les positifs réels.
  by_negatives_named: "✕ C’est «\_{other}\_»\_: vous avez divisé par les négatifs réels."
  by_negatives: ✕ Vous avez divisé par les négatifs réels.
  by_left_alone_named: "✕ C’est «\_{other}\_»\_: vous avez divisé par les cas non signalés."
  by_left_alone: ✕ Vous avez divisé par les cas non signalés.
  by_all_named: "✕ C’est «\_{other}\_»\_: vous avez divisé par tous les cas."
  by_all: ✕ Vous avez divisé par tous les cas.

prevalence:
  title: Le même test, une autre population
  slider: Prévalence
  crowd: "{total} {cases}, dont {rate} de la classe «\_{positive}\_»"
  cell: "{name}\_: {count}"
  note: Le test ne change pas ({recall}, {specificity}). Les effectifs ({cases}) sont arrondis à l’entier, et les taux sont calculés avant cet arrondi.
  mark_note: Un symbole représente {count} {cases}.
  tree_title: Suivez la population
  tree_note: Une branche plus épaisse porte une plus grande part de la population.

quiz:
  question: Question
  guess: Devinez
  several_right:
    one: "{count} réponse est juste."
    other: "{count} réponses sont justes."
  answer: Réponse
  as_count: en nombre entier
  as_whole_number: arrondie à l’entier le plus proche
  as_whole_percent: en pourcentage, arrondie à l’unité
  as_number_to:
    one: avec {digits} décimale
    other: avec {digits} décimales
  as_percent_to:
    one: en pourcentage, avec {digits} décimale
    other: en pourcentage, avec {digits} décimales
  right: Juste
  wrong: Pas celle-ci
  guessed: Votre pronostic
  spoken: "{verdict}. {feedback}"
  solved: ✓ Résolue
  answered: ✓ Réponse donnée
  lesson_done: ✓ Terminée
  lesson_begun: "Résolues\_: {solved} sur {tasks}"
  course_done: "Terminées\_: {done} sur {lessons}. Une leçon est terminée quand ses questions sont résolues."
  not_kept: La progression ne peut pas être conservée dans ce navigateur.
  reset: Effacer la progression
  confirm_reset: "Effacer votre progression dans toutes les leçons\_?"

ranking:
  queries: requêtes
  query: "Uniquement la requête «\_{id}\_»."
  query_tag: requête {id}
  lacking:
    one: "{count} requête jugée n’a aucun résultat, et obtient 0."
    other: "{count} requêtes jugées n’ont aucun résultat, et obtiennent 0."
  lacking_here: Elle n’a aucun résultat, et obtient 0.
  left_out:
    one: "{count} requête n’a aucun jugement de pertinence, et est écartée."
    other: "{count} requêtes n’ont aucun jugement de pertinence, et sont écartées."
  unjudged:
    one: Les résultats non jugés comptent comme non pertinents ({count} requête).
    other: Les résultats non jugés comptent comme non pertinents ({count} requêtes).
  unjudged_here: Les résultats non jugés comptent comme non pertinents.
  ties:
    one: Les ex æquo de niveaux différents sont départagés par l’identifiant du document ({count} requête).
    other: Les ex æquo de niveaux différents sont départagés par l’identifiant du document ({count} requêtes).
  ties_here: Les ex æquo de niveaux différents sont départagés par l’identifiant du document.
  zero:
    one: "{count} requête n’a rien de pertinent, et obtient 0 là où la valeur serait indéfinie."
    other: "{count} requêtes n’ont rien de pertinent, et obtiennent 0 là où la valeur serait indéfinie."
  zero_here: "Rien n’est pertinent\_: ce qui serait indéfini vaut donc 0."
  skip:
    one: "{count} requête n’a rien de pertinent, et est écartée là où la valeur serait indéfinie."
    other: "{count} requêtes n’ont rien de pertinent, et sont écartées là où la valeur serait indéfinie."
  relevant_from: Pertinent signifie un niveau de {grade} ou plus, mais le nDCG compte tous les niveaux.
  only_listed: Le rappel, et tout ce qui en dépend, ne compte que les documents listés.
  queries_kept: requêtes ayant une valeur
  none_kept: aucune requête n’a de valeur
  title: La liste, du meilleur au moins bon
  results: Résultats
  cutoff: "Coupure\_: top {k}"
  cutoff_slider: Coupure
  is_relevant: Pertinent
  not_relevant: Non pertinent
  graded: "{verdict}, niveau {grade}"
  move_up: Monter
  move_down: Descendre
  moved: Maintenant au rang {rank}.
  reset: Rétablir l’ordre
  below:
    one: "{count} autre document pertinent se trouve plus bas."
    other: "{count} autres documents pertinents se trouvent plus bas."
  missed:
    one: "{count} document pertinent est absent de la liste."
    other: "{count} documents pertinents sont absents de la liste."
  marks_note: Un cercle orange est pertinent, un carré bleu ne l’est pas. Au-dessus de la coupure, ils sont pleins.
  code_saved: "Enregistrez «\_{key}\_» de l’exemple sous {file}."

raters:
  first: Premier évaluateur
  second: Second évaluateur
  said: "{rater}\_: {name}"
  both: "les deux\_: {name}"
  only: "seulement {rater}\_: {name}"
  across: "{rater} →"
  down: "{rater}\_↓"
  agree: accord
  differ: désaccord
  shade: "Plus la teinte est soutenue, plus grande est la part des cas auxquels «\_{rater}\_» a donné cette étiquette."
  shade_of_all: Plus la teinte est soutenue, plus il y a de cas.
  shares: "Chaque case est une part des cas auxquels «\_{rater}\_» a donné cette étiquette, et les totaux sont des effectifs."

regression:
  truth: Valeur réelle
  estimate: Estimation
  error: Erreur
  residual: Réel moins estimé
  axis: "{name} ({unit})"
  squared: "{unit}²"
  all_squared: ({unit})²
  scatter_name: nuage de points
  scatter_title: Estimations et valeurs réelles
  residuals_name: diagramme des résidus
  residuals_title: Résidus
  perfect: Estimation exacte
  reading: "{metric}\_{value}"
  above_the_line: Au-dessus de la ligne en tirets, l’estimation était trop basse.
  dots_shared: Un point plus gros réunit plusieurs {cases} au même endroit.
  dots_weighted: Un point plus gros pèse davantage.
  dots_gathered: Les {cases} proches partagent un point, et les points plus gros en réunissent davantage.
  error_note: L’erreur est l’estimation moins la valeur réelle.
  largest_errors:
    one: La plus grande des {total} erreurs.
    other: Les {shown} plus grandes des {total} erreurs.

sampling:
  title: Cent échantillons, cent intervalles
  cases_that_count: "{cases} entrant dans le taux"
  size: Chaque échantillon compte {size} {cases}
  slider: Taille de chaque échantillon
  guide_0: "{metric}, vraie valeur\_: {truth}"
  key_plain: contient la vraie valeur
  key_marked: la manque
  key: Les points sont des estimations.
  next: Tirer un autre échantillon
  again: Repartir d’un seul échantillon
  tally: "Intervalles qui contiennent la vraie valeur\_: {held} sur {drawn}."
  latest: "L’échantillon {drawn} a obtenu {hits} sur {size}, soit {estimate}. Son intervalle\_: {span}."
  note: "Chaque ligne est un échantillon simulé, avec son intervalle à {level} ({method}). Dans la population, «\_{metric}\_» vaut {truth}."

sandbox:
  title: Essayez vos propres effectifs
  positive: positif
  negative: négatif
  field: "{code}, {name}"
  fewer: Un {code} de moins
  more: Un {code} de plus
  restart: Recommencer
  copy: Copier le lien
  copied: Le lien vers ces effectifs est copié.
  not_copied: L’adresse de la page contient ces effectifs. Copiez-la pour les partager.
  not_a_count: Chaque effectif doit être un entier de 0 à 10¹⁵.
  ambiguous: "«\_{typed}\_» vaut-il {small} ou {large}\_? Saisissez l’effectif en chiffres seulement."

table:
  metrics: Métriques
  undefined_where: "{metric}\_: la valeur est indéfinie quand {reason}."
  infinite_where: "{metric}\_: la valeur est infinie quand {reason}."
  intervals_note: Les plages sont des intervalles de confiance à {level} ({methods}).
  spoken_value: "{metric} {value}"
  compare_title: Côte à côte
  compare_label: Comparaison
  compare_measure: Mesure
  compare_positive: "classe positive\_: {name}"
  compare_difference: Différence
  compare_order: premier − second
  compare_note: Les différences sont calculées avant l’arrondi.
  groups_title: Groupe par groupe
  groups_label: Métriques de chaque groupe
  groups_group: Groupe
  groups_size:
    one: "{number} cas"
    other: "{number} {cases}"
  groups_gap: Écart
  groups_order: max. − min.
  groups_note: Les écarts sont calculés avant l’arrondi.
  report_title: Classe par classe
  report_label: Métriques de chaque classe
  report_class: Classe
  report_cases: Cas
  report_macro: Moyenne macro
  report_micro: Moyenne micro
  report_weighted: Moyenne pondérée
  report_accuracy: "Exactitude\_: {value}."
  thresholds_title: Déplacer le seuil
  thresholds_label: Métriques à chaque seuil
  thresholds_flag_at: Seuil
  thresholds_above: Un cas est signalé quand son score atteint ou dépasse le seuil.
  thresholds_cell: "{code}\_: {name}"
  thresholds_cells: "{cells}."
  switch_label: Exemple à afficher
  switch_positive: "Classe positive\_: {name}."
  worked_title: Le calcul, pas à pas

tags:
  versus: "Chaque cas a-t-il l’étiquette «\_{name}\_»\_?"
  versus_tag: l’étiquette {name}
  undefined_zero: Dans les moyennes, une étiquette ou un cas de valeur indéfinie compte pour 0.
  undefined_skip: Les moyennes écartent les étiquettes et les cas de valeur indéfinie.
  micro_asks: "Que vaut «\_{metric}\_» si l’on réunit les effectifs de toutes les étiquettes\_?"
  macro_asks: "Que vaut «\_{metric}\_» en moyenne, si chaque étiquette compte autant\_?"
  weighted_asks: "Que vaut «\_{metric}\_» en moyenne, si chaque étiquette compte selon le nombre de cas qui l’ont vraiment\_?"
  samples_asks: "Que vaut «\_{metric}\_» en moyenne sur les étiquettes d’un même cas\_?"
  samples_name: "Par cas\_: {metric}"
  samples_symbol: "{metric} par cas"
  added: somme sur les cas ({metric})
  counted: cas comptés
  none_defined: aucun cas n’a de valeur définie
  tag: Étiquette
  report_title: Étiquette par étiquette
  report_label: Métriques de chaque étiquette
  report_samples: Moyenne par cas
  report_exact: "Correspondance exacte\_: {value}. Un cas peut compter sous plusieurs étiquettes, ou sous aucune."
  matrix_label: Les quatre effectifs de chaque étiquette
  matrix_note: Chaque étiquette est une question fermée, posée pour chaque cas.
  all_tags: Toutes
  tp: trouvée
  fp: en trop
  fn: manquée
  tn: écartée
  none: aucune étiquette
  missed: "manque\_: {tags}"
  added_tags: "en trop\_: {tags}"
  code_copy: Dans la copie, écrivez chaque étiquette comme ci-dessous, avec {separator} entre elles

metrics:
  binary:
    tp:
      name: Vrais positifs
      asks: "Combien de positifs réels ont été signalés\_?"
    fp:
      name: Faux positifs
      asks: "Combien de négatifs réels ont été signalés\_?"
    fn:
      name: Faux négatifs
      asks: "Combien de positifs réels ont été manqués\_?"
    tn:
      name: Vrais négatifs
      asks: "Combien de négatifs réels n’ont pas été signalés\_?"
    total:
      name: Total
      asks: "Combien y a-t-il de cas\_?"
    positives:
      name: Positifs
      asks: "Combien de cas sont réellement positifs\_?"
    negatives:
      name: Négatifs
      asks: "Combien de cas sont réellement négatifs\_?"
    flagged:
      name: Signalés
      asks: "Combien de cas ont été classés positifs\_?"
    accuracy:
      name: Exactitude
      asks: "Quelle part de toutes les prédictions était juste\_?"
      undefined: il n’y a aucun cas
      blind: Le type d’erreur commise. Quand une classe est rare, ne jamais la prédire donne un bon résultat.
      other_names: [accuracy, justesse, taux de bon classement]
    error_rate:
      name: Taux d’erreur
      asks: "Quelle part de toutes les prédictions était fausse\_?"
      undefined: il n’y a aucun cas
      blind: Le type d’erreur commise. Un cas manqué et une fausse alerte comptent autant.
      other_names: [taux de mauvais classement]
    baseline:
      name: Référence naïve
      asks: "Quelle exactitude obtient-on en prédisant toujours la classe majoritaire\_?"
      undefined: il n’y a aucun cas
      blind: Tout ce que fait le classifieur. Elle ne décrit que les cas.
      other_names: [taux de non-information, part de la classe majoritaire]
    prevalence:
      name: Prévalence
      asks: "Quelle part de tous les cas est réellement positive\_?"
      undefined: il n’y a aucun cas
      blind: Tout ce que fait le classifieur. Elle ne décrit que les cas.
      other_names: [taux de base]
    selection_rate:
      name: Taux de sélection
      asks: "Quelle part de tous les cas a été signalée\_?"
      undefined: il n’y a aucun cas
      blind: Si les bons cas ont été signalés.
      other_names: [taux d’alerte]
    precision:
      name: Précision
      asks: "Parmi les cas signalés, quelle part était réellement positive\_?"
      undefined: rien n’a été signalé
      blind: Les cas manqués. En ne signalant que le cas le plus sûr, la précision peut être parfaite.
      other_names: [valeur prédictive positive, VPP]
      aliases:
        ppv:
          name: Valeur prédictive positive
          symbol: VPP
    recall:
      name: Rappel
      asks: "Parmi les positifs réels, quelle part a été signalée\_?"
      undefined: il n’y a aucun positif réel
      blind: Les fausses alertes. En signalant tout, le rappel est parfait.
      other_names: [sensibilité, taux de vrais positifs, TVP]
      aliases:
        sensitivity:
          name: Sensibilité
        tpr:
          name: Taux de vrais positifs
          symbol: TVP
    specificity:
      name: Spécificité
      asks: "Parmi les négatifs réels, quelle part n’a pas été signalée\_?"
      undefined: il n’y a aucun négatif réel
      blind: Les cas manqués. En ne signalant rien, la spécificité est parfaite.
      other_names: [taux de vrais négatifs, TVN, sélectivité]
      aliases:
        tnr:
          name: Taux de vrais négatifs
          symbol: TVN
    npv:
      name: Valeur prédictive négative
      symbol: VPN
      asks: "Parmi les cas non signalés, quelle part était réellement négative\_?"
      undefined: tout a été signalé
      blind: Les fausses alertes. Quand les positifs sont rares, elle est élevée pour presque tout classifieur.
      other_names: [VPN]
    fpr:
      name: Taux de faux positifs
      symbol: TFP
      asks: "Parmi les négatifs réels, quelle part a été signalée\_?"
      undefined: il n’y a aucun négatif réel
      blind: Les cas manqués, et le nombre de fausses alertes face aux vraies.
      other_names: [TFP, taux de fausses alertes, risque de première espèce]
    fnr:
      name: Taux de faux négatifs
      symbol: TFN
      asks: "Parmi les positifs réels, quelle part a été manquée\_?"
      undefined: il n’y a aucun positif réel
      blind: Les fausses alertes. En signalant tout, on ne manque rien.
      other_names: [TFN, risque de seconde espèce]
    fdr:
      name: Taux de fausses découvertes
      symbol: FDR
      asks: "Parmi les cas signalés, quelle part était une fausse alerte\_?"
      undefined: rien n’a été signalé
      blind: Les cas manqués. Il ne regarde que ce qui a été signalé.
      other_names: [FDR]
    false_omission_rate:
      name: Taux de fausses omissions
      asks: "Parmi les cas non signalés, quelle part était réellement positive\_?"
      undefined: tout a été signalé
      blind: Les fausses alertes. Il ne regarde que ce qui n’a pas été signalé.
    f1:
      name: F1
      asks: "La précision et le rappel sont-ils tous deux élevés\_?"
      undefined: il n’y a ni positif réel ni cas signalé
      blind: Les vrais négatifs, et laquelle des deux erreurs coûte le plus.
      other_names: [score F1, F1-score, F-mesure, coefficient de Dice]
    fbeta:
      name: F-bêta
      name_with: F{}
      asks: "La précision et le rappel sont-ils élevés, si le rappel compte bêta fois autant\_?"
      asks_with: "La précision et le rappel sont-ils élevés, si le rappel compte {} fois autant\_?"
      undefined: il n’y a ni positif réel ni cas signalé
      blind: Les vrais négatifs. Sa pondération est un choix, pas un coût.
    balanced_accuracy:
      name: Exactitude équilibrée
      asks: "Quelle serait l’exactitude si les classes étaient de même taille\_?"
      blind: Le taux de base, et donc le nombre d’alertes qui sont fausses.
    mcc:
      name: Corrélation de Matthews
      symbol: MCC
      asks: "À quel point les prédictions suivent-elles la réalité, de −1 à 1\_?"
      undefined: toutes les prédictions, ou toutes les classes réelles, sont identiques
      blind: Laquelle des deux erreurs coûte le plus.
      other_names: [MCC, coefficient de corrélation de Matthews, coefficient phi]
    observed_agreement:
      name: Accord observé
      asks: "Sur quelle part des cas les deux étiquettes concordent-elles\_?"
      undefined: il n’y a aucun cas
      blind: Ce qui concorderait par hasard. C’est l’exactitude, sans tenir aucune étiquette pour vraie.
      other_names: [pourcentage d’accord, concordance observée]
    chance_agreement:
      name: Accord dû au hasard
      asks: "À quelle fréquence les deux étiquettes concorderaient-elles, appariées au hasard\_?"
      undefined: il n’y a aucun cas
      blind: Quels cas ont reçu quelle étiquette. Il n’utilise que les totaux.
      other_names: [accord attendu]
    kappa:
      name: Kappa de Cohen
      symbol: kappa
      asks: "Quelle part du chemin entre l’accord dû au hasard et l’accord parfait est parcourue\_?"
      undefined: toutes les prédictions et toutes les classes réelles sont la même classe
      blind: Laquelle des deux erreurs coûte le plus. Il varie aussi avec le taux de base.
      other_names: [kappa]
    informedness:
      name: Indice de Youden
      asks: "De combien un positif est-il plus souvent signalé qu’un négatif\_?"
      blind: Le taux de base, et donc le nombre d’alertes qui sont fausses.
      other_names: [J de Youden, informedness]
    markedness:
      name: Markedness
      asks: "De combien un cas signalé est-il plus souvent positif qu’un cas non signalé\_?"
      blind: Combien de positifs réels ont été trouvés.
    jaccard:
      name: Indice de Jaccard
      symbol: indice de Jaccard
      asks: "Parmi les cas signalés ou réellement positifs, quelle part était les deux\_?"
      undefined: il n’y a ni positif réel ni cas signalé
      blind: Les vrais négatifs, et laquelle des deux erreurs coûte le plus.
      other_names: [intersection sur union, IoU]
    lr_plus:
      name: Rapport de vraisemblance positif
      symbol: RV+
      asks: "Par combien un signalement multiplie-t-il la cote d’être positif\_?"
      undefined: il n’y a eu aucune fausse alerte
      blind: Le taux de base. Une chose rare peut rester improbable après un signalement.
      other_names: [RV+, LR+]
    lr_minus:
      name: Rapport de vraisemblance négatif
      symbol: RV−
      asks: "Par combien une prédiction négative multiplie-t-elle la cote d’être positif\_?"
      undefined: tous les négatifs réels ont été signalés
      blind: Le taux de base. Une cote forte peut le rester une fois multipliée.
      other_names: [RV−, LR−]
    odds_ratio:
      name: Rapport de cotes
      asks: "Combien de fois la cote d’un signalement est-elle plus forte pour un positif que pour un négatif\_?"
      undefined: l’une des deux erreurs n’a jamais été commise
      blind: L’équilibre entre les deux erreurs. Des classifieurs très différents ont la même valeur.
      other_names: [odds ratio, odds ratio diagnostique]
    lift:
      name: Lift
      asks: "Combien de fois les positifs sont-ils plus fréquents parmi les cas signalés que parmi tous\_?"
      undefined: il n’y a aucun positif réel
      blind: Les cas manqués. Une liste courte et sûre a un lift élevé.
    cost:
      name: Coût
      asks: "Combien coûtent les résultats au total\_?"
      blind: Tout dommage auquel on n’a pas donné de prix.
    threshold:
      name: Seuil
      asks: "À partir de quel score un cas est-il signalé\_?"
      other_names: [valeur seuil, point de fonctionnement]
    net_benefit:
      name: Bénéfice net
      asks: "Combien de vrais positifs chaque cas apporte-t-il, une fois les fausses alertes payées\_?"
      where: Une fausse alerte est déduite à hauteur de la cote du seuil.
      undefined: le seuil vaut 1, ou il n’y a aucun cas
      blind: Si le seuil reflète le coût réel des deux erreurs.
    auc:
      name: AUC
      asks: "À quelle fréquence un positif réel a-t-il un score supérieur à un négatif réel\_?"
      where: Une paire réunit un positif réel et un négatif réel. Elle est bien ordonnée si le positif a le score le plus élevé.
      undefined: une seule classe est présente
      blind: Le taux de base, le seuil qui sera utilisé, et si les scores sont de bonnes probabilités.
      other_names: [aire sous la courbe ROC, AUROC, statistique c]
    average_precision:
      name: Précision moyenne
      asks: "En descendant le classement, quelle est la précision à chaque positif trouvé\_?"
      where: Chaque positif réel ajoute la précision au seuil égal à son propre score.
      undefined: il n’y a aucun positif réel
      blind: Le seuil qui sera utilisé. Elle varie aussi avec le taux de base.
      other_names: [AP, aire sous la courbe PR]
    brier:
      name: Score de Brier
      symbol: score de Brier
      asks: "À quelle distance, au carré, les probabilités sont-elles de ce qui est arrivé\_?"
      where: L’erreur d’un cas est son score moins sa valeur réelle, comptée 1 ou 0.
      sum: somme des carrés des erreurs
      undefined: il n’y a aucun cas
      blind: Si une mauvaise valeur vient du classement ou de la calibration. Des positifs rares le maintiennent bas.
      other_names: [Brier]
    log_loss:
      name: Perte logarithmique
      asks: "À quel point ce qui est arrivé surprend-il, au vu des probabilités\_?"
      where: La surprise d’un cas est l’opposé du logarithme népérien de la probabilité donnée à ce qui est arrivé.
      sum: somme des surprises
      undefined: il n’y a aucun cas
      bad_case: une issue jugée impossible s’est produite
      blind: Si la perte vient de nombreuses petites erreurs ou d’une seule bévue très assurée.
      other_names: [log loss, entropie croisée, log-vraisemblance négative]
    ece:
      name: Erreur de calibration attendue
      symbol: ECE
      name_with: Erreur de calibration ({} tranches)
      asks: "À quelle distance les probabilités annoncées sont-elles des taux observés\_?"
      where: L’écart d’une tranche est la distance entre la somme de ses scores et son nombre de positifs réels.
      undefined: il n’y a aucun cas
      blind: Le classement. Si chaque cas reçoit le taux de base, elle est nulle.
      other_names: [ECE, erreur de calibration]
  multiclass:
    chance_agreement:
      where: Pour les accords fortuits, on multiplie les deux totaux de chaque classe, puis on additionne les produits.
    linear_kappa:
      name: Kappa pondéré linéaire
      asks: "De combien les deux étiquettes sont-elles plus proches que ne le voudrait le hasard\_?"
      where: La distance d’un cas est le nombre de classes qui séparent ses deux étiquettes. Le hasard apparie les étiquettes à l’aveugle.
      undefined: toutes les prédictions et toutes les classes réelles sont la même classe
      blind: Si les pas entre classes sont vraiment égaux, et de quel côté penchent les erreurs.
      other_names: [kappa linéaire]
    quadratic_kappa:
      name: Kappa pondéré quadratique
      asks: "Quelle part de la distance au carré que le hasard laisserait entre les étiquettes a disparu\_?"
      where: La distance d’un cas est le nombre de classes qui séparent ses deux étiquettes. Le hasard apparie les étiquettes à l’aveugle.
      undefined: toutes les prédictions et toutes les classes réelles sont la même classe
      blind: Les erreurs de peu. Il peut être élevé alors que les deux étiquettes sont rarement identiques.
      other_names: [kappa quadratique, QWK]
    top_k:
      name: Exactitude top-k
      symbol: exactitude top-k
      name_with: Exactitude top-{}
      symbol_with: exactitude top-{}
      asks: "À quelle fréquence la classe réelle est-elle parmi les k meilleurs scores\_?"
      asks_with: "À quelle fréquence la classe réelle est-elle dans le top {}\_?"
      where: Si la classe réelle est à égalité avec d’autres pour les dernières places, le cas compte au prorata.
      undefined: il n’y a aucun cas
      blind: L’ordre au sein du top k. Elle croît avec k pour tout modèle, et devient parfaite quand k couvre toutes les classes.
    brier:
      where: L’erreur au carré d’un cas additionne, sur les classes, le carré de la probabilité moins 1 pour la classe réelle, ou moins 0 pour une autre.
  ranking:
    total:
      symbol: requêtes
      asks: "Combien y a-t-il de requêtes\_?"
    precision:
      name: Précision à k
      name_with: Précision à {}
      asks: "Quelle part des k premiers résultats est pertinente\_?"
      asks_with: "Quelle part du top {} est pertinente\_?"
      undefined: il n’y a aucune requête
      blind: L’ordre au sein du top k, et tout ce qui a été manqué. Avec moins de k documents pertinents, elle ne peut pas atteindre 1.
      other_names: [P@k]
    recall:
      name: Rappel à k
      name_with: Rappel à {}
      asks: "Quelle part des documents pertinents est dans le top k\_?"
      asks_with: "Quelle part des documents pertinents est dans le top {}\_?"
      undefined: rien n’est pertinent
      bad_case: rien n’est pertinent
      blind: L’ordre au sein du top k, et les documents pertinents que personne n’a jugés.
      other_names: [R@k]
    hit_rate:
      name: Taux de succès à k
      name_with: Taux de succès à {}
      asks: "À quelle fréquence y a-t-il un résultat pertinent dans le top k\_?"
      asks_with: "À quelle fréquence y a-t-il un résultat pertinent dans le top {}\_?"
      undefined: il n’y a aucune requête
      blind: Tout résultat pertinent après le premier, et la place de celui-ci dans le top k.
      other_names: [hit rate]
      of_one:
        asks_with: "Y a-t-il un résultat pertinent dans le top {}\_?"
    r_precision:
      name: R-précision
      asks: "Sur autant de résultats qu’il y a de documents pertinents, quelle part est pertinente\_?"
      where: R est le nombre de documents pertinents pour la requête.
      undefined: rien n’est pertinent
      bad_case: rien n’est pertinent
      blind: L’ordre au sein du top R. Aucun lecteur ne connaît R, donc aucun ne s’arrête là.
    mrr:
      name: Rang réciproque moyen
      symbol: MRR
      name_with: MRR à {}
      symbol_with: MRR à {}
      asks: "Le premier résultat pertinent arrive-t-il tôt\_?"
      where: Le rang réciproque d’une requête est 1 sur le rang de son premier résultat pertinent, ou 0 si elle n’en a aucun.
      undefined: il n’y a aucune requête
      blind: Tout résultat pertinent après le premier.
      other_names: [MRR]
      of_one:
        name: Rang réciproque
        symbol: RR
        name_with: Rang réciproque à {}
        symbol_with: RR à {}
    map:
      name: Moyenne des précisions moyennes
      symbol: MAP
      name_with: MAP à {}
      symbol_with: MAP à {}
      asks: "Quelle est la précision de la liste à chaque résultat pertinent atteint\_?"
      where: Chaque résultat pertinent ajoute la précision à son propre rang. Un résultat manqué n’ajoute rien.
      undefined: rien n’est pertinent
      bad_case: rien n’est pertinent
      blind: Les niveaux de pertinence. Elle récompense aussi des résultats situés bien après l’endroit où l’on cesse de lire.
      other_names: [MAP]
      of_one:
        name: Précision moyenne
        symbol: AP
        name_with: Précision moyenne à {}
        symbol_with: AP à {}
    ndcg:
      name: nDCG
      name_with: nDCG à {}
      asks: "À quel point la liste approche-t-elle le meilleur ordre possible\_?"
      where: Le DCG additionne le niveau de chaque résultat, divisé par log₂(rang + 1). Le DCG idéal est celui du meilleur ordre possible.
      undefined: rien n’est pertinent
      bad_case: rien n’est pertinent
      blind: Ce qu’il y avait à trouver. Ses gains et sa décote sont des conventions.
      other_names: [gain cumulé actualisé normalisé]
  regression:
    total:
      symbol: cas
    mae:
      name: Erreur absolue moyenne
      symbol: MAE
      asks: "De combien une estimation s’écarte-t-elle de la valeur réelle, en moyenne\_?"
      undefined: il n’y a aucun cas
      blind: Si les erreurs se ressemblent toutes ou si quelques-unes sont énormes, et leur sens.
      other_names: [MAE]
    mse:
      name: Erreur quadratique moyenne
      symbol: MSE
      asks: "Que vaut le carré d’une erreur, en moyenne\_?"
      undefined: il n’y a aucun cas
      blind: Le cas typique, car quelques grosses erreurs peuvent en faire l’essentiel.
      other_names: [MSE, EQM]
    rmse:
      name: Racine de l’erreur quadratique moyenne
      symbol: RMSE
      asks: "De combien les estimations s’écartent-elles, si les grosses erreurs comptent davantage\_?"
      blind: Le cas typique, car quelques grosses erreurs peuvent en faire l’essentiel.
      other_names: [RMSE, REQM]
    r2:
      name: R²
      symbol: R²
      asks: "Quelle part de l’erreur quadratique disparaît, par rapport à toujours prédire la moyenne\_?"
      undefined: tous les cas ont la même valeur réelle
      blind: La taille des erreurs. Les mêmes erreurs sont mieux notées là où les valeurs réelles varient plus.
      other_names: [coefficient de détermination, R carré]
    mape:
      name: Erreur absolue moyenne en pourcentage
      symbol: MAPE
      asks: "Que vaut une erreur en proportion de sa valeur réelle, en moyenne\_?"
      undefined: il n’y a aucun cas
      bad_case: une erreur ne peut pas être une part d’une valeur réelle nulle
      blind: Les grands cas, car des valeurs réelles proches de zéro peuvent la dominer. Elle favorise les estimations trop basses.
      other_names: [MAPE]
    median_absolute_error:
      name: Erreur absolue médiane
      asks: "De combien le cas médian s’écarte-t-il\_?"
      where: Les erreurs étant rangées par taille, la médiane est celle du milieu, ou à mi-chemin entre deux.
      blind: La gravité de la pire moitié des erreurs.
      other_names: [MedAE]
    bias:
      name: Biais
      asks: "En moyenne, les estimations sont-elles trop hautes (au-dessus de zéro) ou trop basses (en dessous)\_?"
      undefined: il n’y a aucun cas
      blind: La taille des erreurs, car celles de signes opposés se compensent.
      other_names: [erreur moyenne]
  tags:
    exact_match:
      name: Correspondance exacte
      asks: "À quelle fréquence toutes les étiquettes d’un cas sont-elles justes\_?"
      undefined: il n’y a aucun cas
      blind: Les erreurs de peu. Une seule étiquette fausse compte autant que toutes.
      other_names: [exactitude par sous-ensemble]
    hamming_loss:
      name: Perte de Hamming
      symbol: perte de Hamming
      asks: "Parmi toutes les décisions de mettre ou non une étiquette, quelle part était fausse\_?"
      where: Chaque cas donne lieu à une décision, oui ou non, par étiquette.
      undefined: il n’y a aucun cas
      blind: Le type d’erreur commise. Quand chaque étiquette est rare, n’en mettre aucune donne un bon résultat.

variables:
  binary:
    costs.tp: {label: coût par VP}
    costs.fp: {label: coût par FP}
    costs.fn: {label: coût par FN}
    costs.tn: {label: coût par VN}
    threshold: {label: seuil}
    truth: {label: valeur réelle}
    score: {label: score}
    chance: {label: probabilité donnée à l’issue}
    pairs_in_order: {label: paires ordonnées}
    tied_pairs: {label: ex æquo}
    sum_of_precisions: {label: somme des précisions}
    sum_of_gaps: {label: somme des écarts}
  multiclass:
    cases: {label: cas}
    correct: {label: justes}
    largest_class: {label: classe majoritaire}
    chance_matches: {label: accords fortuits}
    predicted_squares: {label: carrés prédits}
    actual_squares: {label: carrés réels}
    distance: {label: distance moyenne}
    chance_distance: {label: distance moyenne au hasard}
    squared_distance: {label: distance quadratique moyenne}
    chance_squared_distance: {label: distance quadratique moyenne au hasard}
    in_top: {label: classe réelle dans le top}
    chance: {label: probabilité donnée à l’issue}
    squared_error: {label: erreur au carré}
  ranking:
    queries: {label: requêtes}
    relevant: {label: tous les pertinents}
    hits:
      label: pertinents trouvés
      label_with: pertinents dans le top {}
    hits_in_r: {label: pertinents dans le top R}
    reciprocal_rank: {label: rang réciproque}
    sum_of_precisions: {label: somme des précisions}
    dcg: {label: DCG}
    ideal_dcg: {label: DCG idéal}
  regression:
    truth: {label: valeur réelle}
    estimate: {label: estimation}
    cases: {label: cas}
    mean_truth: {label: moyenne réelle}
    middle_error: {label: erreur absolue du milieu}
  tags:
    cases: {label: cas}
    tags: {label: étiquettes}
    all_right: {label: cas entièrement justes}
    missed_tags: {label: manquées}
    extra_tags: {label: en trop}
