# Spanish. A language model wrote these words, and no native speaker has checked them.
# \_ is a space at which the line cannot break.

binary:
  tp: verdadero positivo
  fp: falso positivo
  fn: falso negativo
  tn: verdadero negativo
  called: predicho como {name}
  other_class: no {name}
  price: Coste por {cell}
  asks_lower_threshold: ¿Hasta qué puntuación se marca un caso?
  at_tag: umbral {threshold}
  called_at: Las predicciones se hicieron con un umbral de {threshold}.
  lower: Una puntuación más baja es más positiva, así que se marca lo que queda en el umbral o por debajo.
  clipped: La pérdida logarítmica supone que cada resultado recibió una probabilidad de al menos {least}.
  top: El umbral marca las {flagged} puntuaciones más altas.
  top_lower: El umbral marca las {flagged} puntuaciones más bajas.
  top_tied: Las siguientes están empatadas, y al marcarlas se pasaría de {most}.
  top_tag: top {most}
  aim_higher: maximizar {metric}
  aim_lower: minimizar {metric}
  aim_with: "{aim}, con {condition}"
  at_least: "{metric} de al menos {value}"
  at_most: "{metric} de {value} como máximo"
  best: "El umbral se eligió con estos mismos datos ({cases}). Objetivo: {aim}."
  repriced: Los costes se cambiaron después de esa elección.
  swapped: "Las mismas predicciones, con las clases intercambiadas: ahora la positiva es «{name}»."
  swapped_tag: clases intercambiadas
  swapped_back_tag: intercambio deshecho
  expected: Recuentos esperados con una prevalencia del {rate}, sin cambiar su {recall} ni su {specificity}.
  not_observed: Son recuentos esperados, calculados a partir de tasas.
  expected_tag: prevalencia {rate}
  typed: "Cambios hechos aquí: {cells}."

cases:
  title: Caso por caso
  mistakes_title: Los errores
  label: Los casos
  rank: N.º
  score: Punt.
  weight: Peso
  truth: Realidad
  call: Predicción
  outcome: Resultado
  right: acierto
  wrong: error
  first: Los primeros {shown} de {total}.
  highest: Los {shown} de {total} con mayor puntuación.
  lowest: Los {shown} de {total} con menor puntuación.
  no_mistakes: No hay errores.
  all_mistakes:
    one: Este es el único error.
    other: Estos son los {total} errores que hay.
  first_mistakes: Los primeros {shown} de {total} errores.
  worst_mistakes: "Son {shown} de {total} errores: los cometidos con más confianza, de cada tipo."

chart:
  description: "Gráfico, {name}: {y} frente a {x}. {readings}"
  reading: "{summary}. {points}."
  statement: "{text}."
  value: "{metric} {value}"
  threshold_axis: umbral
  roc_name: curva ROC
  roc_title: Curva ROC
  roc_axis: tasa de falsos positivos
  roc_zoomed: Solo se dibuja la esquina superior izquierda. Cada área es la de la curva entera.
  pr_name: curva de precisión-exhaustividad
  pr_title: Curva de precisión-exhaustividad
  no_curve: "{summary}, sin curva: {reason}"
  at_predictions: "sus predicciones: {values}"
  at_threshold: "umbral {threshold}: {values}"
  outside: "{text} (fuera del gráfico)"
  guessing: azar
  guessing_level: azar ({level})
  guessing_for: "{guessing}, para {names}"
  calibration_name: curva de calibración
  calibration_title: Calibración
  calibration_x: puntuación media del tramo
  calibration_y: proporción de positivos reales
  calibration_summary: error de calibración {error}, puntuación de Brier {brier}
  calibration_bin: "puntuación media {score}, positivos: {positives} de {cases}"
  calibration_perfect: calibración perfecta
  calibration_note:
    one: Las puntuaciones se agrupan en {bins} tramo.
    other: Las puntuaciones se agrupan en {bins} tramos de igual anchura. Un punto mayor reúne más casos.
  cost_name: curva de costes
  cost_title: Lo que cuesta cada umbral
  cost_axis: coste total
  cost_price: "{outcome}: {price} por caso"
  cost_at_threshold: "umbral {threshold}: {cost}"
  cost_at_cheapest: "umbral más barato {threshold}: {cost}"
  cost_of_nothing: "no marcar nada: {cost}"
  cost_of_everything: "marcarlo todo: {cost}"
  cost_chosen: El umbral más barato se eligió con estos mismos datos ({cases}).
  cost_clipped: La curva sigue por encima del gráfico.

code:
  title: En Python
  stand_in: Cuando un valor no es un número, scikit-learn puede mostrar un sustituto, como 0.
  no_value: "{metric}: valor {value}; {reason}."
  uneven: Estos valores son exactos. Con recuentos tan desiguales, la coma flotante puede desviarse.
  legend: 1 es {positive}, 0 es {negative}
  simulated: Casos simulados; 1 es {positive}
  matrix: Una fila por cada clase real
  lower: Para scikit-learn, una puntuación más alta es más positiva
  saved_rows: Las filas del ejemplo, guardadas en un archivo
  tidy_copy: "Estos casos, guardados con una fila por caso y estas columnas: {columns}"
  one_or_zero: "{column} (1 o 0)"
  class_number: "{column} (número de la clase, desde 0)"

decision:
  title: Curva de decisión
  name: curva de decisión
  x: probabilidad umbral
  model: seguir el modelo
  all: tratar a todos
  none: no tratar a nadie
  at: "umbral {threshold}: beneficio neto {value}"
  note: El beneficio neto son los verdaderos positivos por caso, menos los falsos positivos ponderados por las odds del umbral. La línea más alta es la mejor estrategia en ese punto. Las líneas pueden seguir por debajo del gráfico.

definition:
  terms: Términos
  reads: Usa
  reads_and_ignores: "{read}; ignora {ignored}"
  blind: No ve
  scale: Escala
  higher: cuanto más alto, mejor
  lower: cuanto más bajo, mejor
  undefined_if: Sin definir si
  other_names: Otros nombres

examples:
  cases: casos
  dropped:
    one: Se omitió {count} fila por faltarle un valor.
    other: Se omitieron {count} filas por faltarles un valor.
  dropped_cases:
    one: Se omitió {count} caso por faltarle un valor.
    other: Se omitieron {count} casos por faltarles un valor.
  simulated: Las puntuaciones son simuladas.
  weighted: Los casos están ponderados, así que los recuentos son sumas de pesos.
  no_number: su archivo no da ningún número
  where: Solo {cases} con el valor «{value}» en {column}.
  where_tag: "{column}: {value}"
  only: Solo {cases}.

explorer:
  title: ¿Dónde pones el límite?
  threshold: Umbral
  score_axis: puntuación →
  flag_above: marcar desde {threshold}
  flag_below: marcar hasta {threshold}
  tp: detectados
  fp: falsas alarmas
  fn: omitidos
  tn: sin marcar
  outcome: "{name}: {count}"
  summary_with_cost: "{metrics}, coste {cost}"
  price_of_cell: Coste por {cell}
  price_of_flagged: Coste por caso marcado, con o sin razón
  price_of_left_alone: Coste por caso sin marcar
  cost_here: "Coste aquí: {cost}"
  cheapest: "Mínimo: {cost}, en {threshold}"
  go_to_cheapest: Ir al más barato
  not_a_price: Escribe un número para cada coste.
  negative_price: Un coste no puede ser menor que cero.
  marks_note: Los símbolos rellenos son casos marcados.
  bars_note: Cada barra cuenta los casos ({cases}) con una puntuación parecida; las de color intenso son casos marcados. Las dos clases tienen la misma escala.
  cut_note: "Las barras que se desvanecen no caben enteras: la más larga contiene {count}."
  cheapest_note: El umbral más barato se elige con estos mismos datos ({cases}).
  groups_title: ¿Puedes igualarlas todas?
  threshold_of: Umbral para {group}
  level: "✓ Igualada: {gap} puntos"
  apart: "{gap} puntos de diferencia"
  no_gap: No se puede comparar
  own_scale_note: Las alturas no se pueden comparar entre grupos.
  level_note:
    one: Una brecha de {gap} punto o menos, antes de redondear, cuenta como igualdad.
    other: Una brecha de {gap} puntos o menos, antes de redondear, cuenta como igualdad.

export:
  gap: _____
  variant: Variante {number}
  key: Soluciones de la variante {number}
  keys: Soluciones
  titled: "{title}: {part}"
  name: 'Nombre:'
  question: Pregunta {number}
  seed: Semilla {seed}
  answer: "Respuesta: {answer}"
  answer_as: 'Respuesta, {form}:'
  choose_several: Elige todas las correctas.
  any_guess: Es una apuesta, así que vale cualquier opción.
  accepted: Se acepta de {low} a {high}.
  bank_hint: Da tu respuesta {form}.
  bank_unit_hint: Da tu respuesta {form}, sin la unidad.
  invented: Para el ejercicio, la matriz tiene recuentos nuevos e inventados.
  bank_percent_hint: Da tu respuesta {form}, sin el signo %.

figure:
  size: "{number} {cases}"
  simulated_size: "{number} {cases} (simulación)"
  weighted_size: "{number} {cases}, con ponderación"
  weighted: con ponderación
  positive_class: "clase positiva: {name}"
  threshold: umbral {threshold}
  labelled: "{label}: {text}"
  source: "Fuente: {source}"
  folded_source: Fuente
  download: Descargar {file}

formula:
  tp: VP
  fp: FP
  fn: FN
  tn: VN
  divides_by_zero: se divide entre cero
  is_zero: "{formula} es cero"
  negative_root: se toma la raíz de un número negativo
  no_logarithm: se toma el logaritmo de un número que no es mayor que cero
  no_finite_value: la fórmula no tiene un valor finito
  too_large: la suma es demasiado grande
  in_cases:
    one: "{cause}, en un caso"
    other: "{cause}, en {count} casos"
  more_reasons: y {count} más
  either_reason: "{first}; o bien {second}"
  round: redondear
  defined: definido
  negated: no {condition}

groups:
  mean: Media
  sd: Desviación típica
  median: Mediana
  min: Mínimo
  max: Máximo
  summary_note: Los resúmenes se calculan antes de redondear, y todos los grupos cuentan igual.
  only_one: solo hay un grupo
  reason: en el grupo «{group}», {reason}

intervals:
  wilson: Wilson
  newcombe: Newcombe
  bonett_price: Bonett–Price
  delong: DeLong
  log: método logarítmico
  delta: método delta
  order: estadísticos de orden
  paired_delta: método delta pareado
  paired: MOVER pareado
  unpaired: MOVER no pareado

list:
  comma: "{first}, {second}"
  semicolon: "{first}; {second}"
  and: "{first} y {second}"
  or: "{first} o {second}"

live:
  too_large: el número es demasiado grande
  bad_places: no se puede redondear a tantos decimales
  typed_for_over: 'de cada|entre|sobre|de|:'
  typed_for_percent: por ciento

luck:
  intervals_title: Cuánto podría mover el azar cada valor
  intervals_note: Los puntos son estimaciones, y las líneas, intervalos de confianza del {level} ({methods}).
  differences_note: Las diferencias se calculan antes de redondear, y se dibujan a la misma escala.
  minus: "{first} − {second}"
  no_difference: sin diferencia
  target: "objetivo: {value}"
  the_rest: Extraer el resto

matrix:
  label: Matriz de confusión
  total: total
  not_counted: sin contar
  was: "real: {name}"
  tp: VP
  fp: FP
  fn: FN
  tn: VN
  mark: Un símbolo representa {number} {cases}.
  shares_and_totals: Cada celda es una proporción de su clase real, y los totales son recuentos.
  share_mark: Un símbolo representa el {share} de esa clase.
  actual_across: clase real →
  predicted_across: clase predicha →
  actual_down: "clase real\_↓"
  predicted_down: "clase predicha\_↓"
  shade: Cuanto más intenso es el tono, mayor es la proporción de la clase real.

multiclass:
  versus: «{name}» frente a todas las demás clases.
  versus_tag: "{name} frente al resto"
  undefined_zero: En las medias, una clase con valor indefinido cuenta como 0.
  undefined_skip: Las medias omiten las clases con valor indefinido.
  tied_calls:
    one: En un caso empatan las puntuaciones más altas, y se predice la clase que figura primero.
    other: En {count} casos empatan las puntuaciones más altas, y se predice la clase que figura primero.
  asks_tied: "{asks} Un empate por el último puesto cuenta en parte."
  code_classes: "Las clases, numeradas desde 0: {names}"
  no_cases: no hay casos
  curves: Cada curva es una clase frente a todas las demás.
  curves_mean: "{metric}, sobre todas las clases: {value}."
  case_scores: Bajo cada clase figura la probabilidad que recibió.
  of_class: "{metric} ({name})"
  class_reason: en la clase «{name}», {reason}
  class_size: casos
  none_defined: ninguna clase tiene un valor definido
  micro_name: Micro-{metric}
  micro_symbol: micro-{metric}
  micro_asks: ¿Cuánto vale «{metric}» al juntar los recuentos de todas las clases?
  macro_name: Macro-{metric}
  macro_symbol: macro-{metric}
  macro_asks: ¿Cuánto vale «{metric}» de media, si todas las clases cuentan igual?
  weighted_name: "Media ponderada: {metric}"
  weighted_symbol: "{metric} (media ponderada)"
  weighted_asks: ¿Cuánto vale «{metric}» de media, si cada clase cuenta según su tamaño?

number:
  undefined: indefinido
  infinite: infinito
  is: es
  about: aprox. {number}
  span: "{low} a {high}"
  out_of: "{part} de {whole}"
  out_of_on_one_line: "{part}\_de\_{whole}"
  out_of_on_two_lines: "{part} de\_{whole}"
  one_in: uno de cada {number}
  about_one_in: aproximadamente uno de cada {number}
  points:
    one: "{number} punto"
    other: "{number} puntos"
  money: "{sign}{number}\_{unit}"
  with_unit: "{sign}{number}\_{unit}"
  power_of_ten: "{number} × 10{power}"
  interval_method: "intervalo: {method}"
  short_thousands: "{number}\_mil"
  short_millions: "{number}\_M"
  short_billions: "{number}\_mil\_M"
  short_trillions: "{number}\_B"

odds:
  positive_title: Tras un resultado positivo
  negative_title: Tras un resultado negativo
  before: odds preprueba
  after: odds posprueba
  chance: probabilidad posprueba
  certain: todos los casos son positivos
  positive_note: La última línea es la probabilidad de que un caso marcado sea de la clase «{name}».
  negative_note: La última línea es la probabilidad de que un caso sin marcar sea, aun así, de la clase «{name}».

page:
  lessons: Lecciones
  pager: Lecciones anterior y siguiente
  previous: ← Anterior
  next: Siguiente →
  all_lessons: Todas las lecciones
  show_working: Mostrar el cálculo de cada número
  disclosure: "Sobre los números de esta página: {sentences}"
  titled_disclosure: "Sobre los números de «{title}»: {sentences}"

pairs:
  title: Todos los pares, y el área que forman
  description: Una cuadrícula con una fila por cada caso de «{positive}» y una columna por cada uno de «{negative}». Al ordenar por puntuación, los pares bien ordenados llenan el área bajo la curva ROC.
  across: tasa de falsos positivos, de 0 a 1 →
  upwards: exhaustividad, de 0 a 1 →
  order: Orden de los casos
  sorted: Ordenados
  shuffled: Barajados
  right: "Bien ordenados: {count}"
  scores_higher: «{positive}» puntúa más alto
  scores_lower: «{positive}» puntúa más bajo
  tied: "Empatados, que valen medio: {count}"
  wrong: "Mal ordenados: {count}"
  share: En total, {score} de {pairs}.
  area: "{metric}, la parte sombreada: {value}"
  note: Cada casilla es un par. Con los casos ordenados, la línea gruesa es la curva ROC.
  merged_note: Los pares no se dibujan uno a uno, pero cada uno tiene su parte del cuadrado. La línea gruesa es la curva ROC.

pilots:
  title: Lo prometido y lo logrado
  size: Cada piloto ajusta su umbral con {size} {cases}
  slider: Tamaño de cada piloto
  guide_0: "{metric}, media prometida: {mean_promised}"
  guide_1: "{metric}, media lograda: {mean_delivered}"
  key_plain: cumplió su promesa
  key_marked: se quedó corto
  key: Cada línea va de la promesa (punto) a lo logrado.
  next: Hacer otro piloto
  again: Empezar con un piloto
  tally: "Pilotos que no cumplieron su promesa: {short} de {drawn}."
  latest: El piloto {drawn} prometió {promised} y logró {delivered}.
  note: Cada fila es un piloto, extraído al azar de estos datos ({cases}) con la misma mezcla de clases. Promete el mejor valor de «{metric}» que encontró, y logra lo que da ese mismo umbral con todos los datos.

practice:
  title: Te toca
  note: Los números nuevos son inventados.
  question: "Calcula: {metric}."
  price: Cada {cell} cuesta {price}.
  question_with_name: "Calcula: {metric} ({name})."
  answer: Tu respuesta
  forms: como {decimal} o {percent} o {fraction}
  check: Comprobar
  fresh: Otros números
  solution: Solución paso a paso
  cell: "{code} {count}"
  fresh_spoken: "Números nuevos: {cells}. {question}"
  right: "✓ Correcto: {answer}."
  not_a_number: Escribe un número, como {decimal} o {percent} o {fraction}.
  no_number: "✕ Ningún número es correcto: el valor es indefinido, porque {reason}."
  more_digits: Casi. Da más cifras.
  rounding: "✕ Muy cerca: revisa el redondeo."
  wrong: ✕ No es eso. Mira la solución más abajo.
  upside_down: "✕ Está al revés: el total va en el denominador."
  other_metric: ✕ Eso es «{other}», no «{asked}».
  wrong_top_named: "✕ Eso es «{other}»: el denominador está bien, pero has puesto {top} en el numerador."
  wrong_top: ✕ El denominador está bien, pero has puesto {top} en el numerador.
  by_flagged_named: "✕ Eso es «{other}»: has dividido entre los casos marcados."
  by_flagged: ✕ Has dividido entre los casos marcados.
  by_positives_named: "✕ Eso es «{other}»: has dividido entre los positivos reales."
  by_positives: ✕ Has dividido entre los positivos reales.
  by_negatives_named: "✕ Eso es «{other}»: has dividido entre los negativos reales."
  by_negatives: ✕ Has dividido entre los negativos reales.
  by_left_alone_named: "✕ Eso es «{other}»: has dividido entre los casos sin marcar."
  by_left_alone: ✕ Has dividido entre los casos sin marcar.
  by_all_named: "✕ Eso es «{other}»: has dividido entre todos los casos."
  by_all: ✕ Has dividido entre todos los casos.

prevalence:
  title: La misma prueba, otra población
  slider: Prevalencia
  crowd: "{total} {cases}, con un {rate} de la clase «{positive}»"
  cell: "{name}: {count}"
  note: La prueba conserva su {recall} y su {specificity}. Los recuentos de {cases} se redondean a enteros, y las tasas se calculan antes de redondear.
  mark_note: Un símbolo representa {count} {cases}.
  tree_title: Sigue a la población
  tree_note: Una rama más gruesa lleva una parte mayor de la población.

quiz:
  question: Pregunta
  guess: Haz tu apuesta
  several_right:
    one: Hay {count} respuesta correcta.
    other: Hay {count} respuestas correctas.
  answer: Respuesta
  as_count: como número entero
  as_whole_number: redondeada al entero más próximo
  as_whole_percent: en porcentaje, sin decimales
  as_number_to:
    one: con {digits} decimal
    other: con {digits} decimales
  as_percent_to:
    one: en porcentaje, con {digits} decimal
    other: en porcentaje, con {digits} decimales
  right: Correcto
  wrong: Esta no
  guessed: Tu apuesta
  spoken: "{verdict}. {feedback}"
  solved: ✓ Resuelta
  answered: ✓ Respondida
  lesson_done: ✓ Completada
  lesson_begun: "Resueltas: {solved} de {tasks}"
  course_done: "Completadas: {done} de {lessons}. Una lección se completa al resolver sus preguntas."
  not_kept: En este navegador no se puede guardar el progreso.
  reset: Borrar el progreso
  confirm_reset: ¿Borrar tu progreso en todas las lecciones?

ranking:
  queries: consultas
  query: Solo la consulta «{id}».
  query_tag: consulta {id}
  lacking:
    one: "{count} consulta evaluada no tiene resultados, y obtiene 0."
    other: "{count} consultas evaluadas no tienen resultados, y obtienen 0."
  lacking_here: No tiene resultados, y obtiene 0.
  left_out:
    one: "{count} consulta no tiene juicios de relevancia, y se omite."
    other: "{count} consultas no tienen juicios de relevancia, y se omiten."
  unjudged:
    one: Los resultados sin evaluar cuentan como no relevantes ({count} consulta).
    other: Los resultados sin evaluar cuentan como no relevantes ({count} consultas).
  unjudged_here: Los resultados sin evaluar cuentan como no relevantes.
  ties:
    one: Los empates entre resultados de distinto grado se deciden por el identificador del documento ({count} consulta).
    other: Los empates entre resultados de distinto grado se deciden por el identificador del documento ({count} consultas).
  ties_here: Los empates entre resultados de distinto grado se deciden por el identificador del documento.
  zero:
    one: "{count} consulta no tiene nada relevante, y obtiene 0 donde el valor sería indefinido."
    other: "{count} consultas no tienen nada relevante, y obtienen 0 donde el valor sería indefinido."
  zero_here: Nada es relevante, así que lo que sería indefinido vale 0.
  skip:
    one: "{count} consulta no tiene nada relevante, y se omite donde el valor sería indefinido."
    other: "{count} consultas no tienen nada relevante, y se omiten donde el valor sería indefinido."
  relevant_from: Relevante significa un grado de {grade} o más, pero nDCG cuenta todos los grados.
  only_listed: La exhaustividad, y lo que se basa en ella, solo cuenta los documentos de la lista.
  queries_kept: consultas con valor
  none_kept: ninguna consulta tiene valor
  title: La lista, de mejor a peor
  results: Resultados
  cutoff: "Corte: top {k}"
  cutoff_slider: Corte
  is_relevant: Relevante
  not_relevant: No relevante
  graded: "{verdict}, grado {grade}"
  move_up: Subir
  move_down: Bajar
  moved: Ahora en el puesto {rank}.
  reset: Restablecer el orden
  below:
    one: Hay {count} documento relevante más abajo.
    other: Hay otros {count} documentos relevantes más abajo.
  missed:
    one: "{count} documento relevante no aparece en la lista."
    other: "{count} documentos relevantes no aparecen en la lista."
  marks_note: Un círculo naranja es relevante y un cuadrado azul no. Por encima del corte están rellenos.
  code_saved: Guarda «{key}» del ejemplo como {file}.

raters:
  first: Primer evaluador
  second: Segundo evaluador
  said: "{rater}: {name}"
  both: "ambos: {name}"
  only: "solo {rater}: {name}"
  across: "{rater} →"
  down: "{rater}\_↓"
  agree: coinciden
  differ: difieren
  shade: Cuanto más intenso es el tono, mayor es la proporción de los casos a los que «{rater}» dio esa etiqueta.
  shade_of_all: Cuanto más intenso es el tono, más casos hay.
  shares: Cada celda es una proporción de los casos a los que «{rater}» dio esa etiqueta, y los totales son recuentos.

regression:
  truth: Valor real
  estimate: Estimación
  error: Error
  residual: Real menos estimado
  axis: "{name} ({unit})"
  squared: "{unit}²"
  all_squared: ({unit})²
  scatter_name: diagrama de dispersión
  scatter_title: Estimaciones frente a valores reales
  residuals_name: diagrama de residuos
  residuals_title: Residuos
  perfect: Acierto exacto
  reading: "{metric}\_{value}"
  above_the_line: Por encima de la línea discontinua, la estimación se quedó corta.
  dots_shared: Un punto mayor reúne {cases} que coinciden en un mismo lugar.
  dots_weighted: Un punto mayor tiene más peso.
  dots_gathered: Cada punto reúne {cases} con valores cercanos; cuanto mayor es, más reúne.
  error_note: El error es la estimación menos el valor real.
  largest_errors:
    one: El mayor de {total} errores.
    other: Los {shown} mayores de {total} errores.

sampling:
  title: Cien muestras, cien intervalos
  cases_that_count: "{cases} que cuentan para la tasa"
  size: Cada muestra tiene {size} {cases}
  slider: Tamaño de cada muestra
  guide_0: "{metric}, valor verdadero: {truth}"
  key_plain: contiene el valor verdadero
  key_marked: no lo contiene
  key: Los puntos son estimaciones.
  next: Extraer otra muestra
  again: Empezar con una muestra
  tally: "Intervalos que contienen el valor verdadero: {held} de {drawn}."
  latest: "La muestra {drawn} obtuvo {hits} de {size}, es decir, {estimate}. Su intervalo: {span}."
  note: Cada fila es una muestra simulada, con su intervalo del {level} ({method}). En la población, «{metric}» vale {truth}.

sandbox:
  title: Prueba con tus propios recuentos
  positive: positivo
  negative: negativo
  field: "{code}, {name}"
  fewer: Un {code} menos
  more: Un {code} más
  restart: Empezar de nuevo
  copy: Copiar enlace
  copied: Se ha copiado el enlace a estos recuentos.
  not_copied: La dirección de la página contiene estos recuentos. Cópiala para compartirlos.
  not_a_count: Cada recuento debe ser un número entero de 0 a 10¹⁵.
  ambiguous: ¿«{typed}» es {small} o {large}? Escribe el recuento solo con cifras.

table:
  metrics: Métricas
  undefined_where: "{metric}: el valor es indefinido cuando {reason}."
  infinite_where: "{metric}: el valor es infinito cuando {reason}."
  intervals_note: Los rangos son intervalos de confianza del {level} ({methods}).
  spoken_value: "{metric} {value}"
  compare_title: Frente a frente
  compare_label: Comparación
  compare_measure: Medida
  compare_positive: "clase positiva: {name}"
  compare_difference: Diferencia
  compare_order: primero − segundo
  compare_note: Las diferencias se calculan antes de redondear.
  groups_title: Grupo por grupo
  groups_label: Métricas de cada grupo
  groups_group: Grupo
  groups_size:
    one: un solo caso
    other: "{number} {cases}"
  groups_gap: Brecha
  groups_order: mayor − menor
  groups_note: Las brechas se calculan antes de redondear.
  report_title: Clase por clase
  report_label: Métricas de cada clase
  report_class: Clase
  report_cases: Casos
  report_macro: Media macro
  report_micro: Media micro
  report_weighted: Media ponderada
  report_accuracy: "Exactitud: {value}."
  thresholds_title: Mover el umbral
  thresholds_label: Métricas en cada umbral
  thresholds_flag_at: Umbral
  thresholds_above: Un caso se marca cuando su puntuación iguala o supera el umbral.
  thresholds_cell: "{code}: {name}"
  thresholds_cells: "{cells}."
  switch_label: Ejemplo que se muestra
  switch_positive: "Clase positiva: {name}."
  worked_title: El cálculo, paso a paso

tags:
  versus: Si cada caso tiene o no la etiqueta «{name}».
  versus_tag: la etiqueta {name}
  undefined_zero: En las medias, una etiqueta o un caso con valor indefinido cuenta como 0.
  undefined_skip: Las medias omiten las etiquetas y los casos con valor indefinido.
  micro_asks: ¿Cuánto vale «{metric}» al juntar los recuentos de todas las etiquetas?
  macro_asks: ¿Cuánto vale «{metric}» de media, si todas las etiquetas cuentan igual?
  weighted_asks: ¿Cuánto vale «{metric}» de media, si cada etiqueta cuenta según los casos que de verdad la tienen?
  samples_asks: ¿Cuánto vale «{metric}» de media sobre las etiquetas de un mismo caso?
  samples_name: "Por caso: {metric}"
  samples_symbol: "{metric} por caso"
  added: suma por casos de {metric}
  counted: casos contados
  none_defined: ningún caso tiene un valor definido
  tag: Etiqueta
  report_title: Etiqueta por etiqueta
  report_label: Métricas de cada etiqueta
  report_samples: Media por caso
  report_exact: "Coincidencia exacta: {value}. Un caso puede contar en varias etiquetas, o en ninguna."
  matrix_label: Los cuatro recuentos de cada etiqueta
  matrix_note: Cada etiqueta es una pregunta de sí o no, que se hace a todos los casos.
  all_tags: Todas
  tp: hallada
  fp: sobra
  fn: omitida
  tn: descartada
  none: sin etiquetas
  missed: "falta: {tags}"
  added_tags: "sobra: {tags}"
  code_copy: En la copia, escribe cada etiqueta como abajo, con {separator} entre ellas

metrics:
  binary:
    tp:
      name: Verdaderos positivos
      asks: ¿Cuántos positivos reales se marcaron?
    fp:
      name: Falsos positivos
      asks: ¿Cuántos negativos reales se marcaron?
    fn:
      name: Falsos negativos
      asks: ¿Cuántos positivos reales se pasaron por alto?
    tn:
      name: Verdaderos negativos
      asks: ¿Cuántos negativos reales quedaron sin marcar?
    total:
      name: Total
      asks: ¿Cuántos casos hay?
    positives:
      name: Positivos
      asks: ¿Cuántos casos son realmente positivos?
    negatives:
      name: Negativos
      asks: ¿Cuántos casos son realmente negativos?
    flagged:
      name: Marcados
      asks: ¿Cuántos casos se clasificaron como positivos?
    accuracy:
      name: Exactitud
      asks: ¿Qué proporción de las predicciones fue correcta?
      undefined: no hay casos
      blind: Qué tipo de error se cometió. Si una clase es rara, no predecirla nunca da buen resultado.
      other_names: [accuracy, tasa de aciertos]
    error_rate:
      name: Tasa de error
      asks: ¿Qué proporción de las predicciones fue errónea?
      undefined: no hay casos
      blind: Qué tipo de error se cometió. Una omisión y una falsa alarma cuentan igual.
      other_names: [tasa de clasificación errónea]
    baseline:
      name: Línea base
      asks: ¿Qué exactitud tiene predecir siempre la clase mayor?
      undefined: no hay casos
      blind: Todo lo que hace el clasificador. Solo describe los casos.
      other_names: [tasa de no información, proporción de la clase mayoritaria]
    prevalence:
      name: Prevalencia
      asks: ¿Qué proporción de los casos es realmente positiva?
      undefined: no hay casos
      blind: Todo lo que hace el clasificador. Solo describe los casos.
      other_names: [tasa base]
    selection_rate:
      name: Tasa de selección
      asks: ¿Qué proporción de los casos se marcó?
      undefined: no hay casos
      blind: Si se marcaron los casos correctos.
      other_names: [tasa de alertas]
    precision:
      name: Precisión
      asks: De los marcados, ¿qué proporción era realmente positiva?
      undefined: no se marcó nada
      blind: Las omisiones. Si solo se marca el caso más seguro, la precisión puede ser perfecta.
      other_names: [valor predictivo positivo, VPP]
      aliases:
        ppv:
          name: Valor predictivo positivo
          symbol: VPP
    recall:
      name: Exhaustividad
      asks: De los positivos reales, ¿qué proporción se marcó?
      undefined: no hay positivos reales
      blind: Las falsas alarmas. Si se marca todo, la exhaustividad es perfecta.
      other_names: [sensibilidad, recall, tasa de verdaderos positivos, TVP]
      aliases:
        sensitivity:
          name: Sensibilidad
        tpr:
          name: Tasa de verdaderos positivos
          symbol: TVP
    specificity:
      name: Especificidad
      asks: De los negativos reales, ¿qué proporción quedó sin marcar?
      undefined: no hay negativos reales
      blind: Las omisiones. Si no se marca nada, la especificidad es perfecta.
      other_names: [tasa de verdaderos negativos, TVN]
      aliases:
        tnr:
          name: Tasa de verdaderos negativos
          symbol: TVN
    npv:
      name: Valor predictivo negativo
      symbol: VPN
      asks: De los no marcados, ¿qué proporción era realmente negativa?
      undefined: se marcó todo
      blind: Las falsas alarmas. Si los positivos son raros, es alto con casi cualquier clasificador.
      other_names: [VPN]
    fpr:
      name: Tasa de falsos positivos
      symbol: TFP
      asks: De los negativos reales, ¿qué proporción se marcó?
      undefined: no hay negativos reales
      blind: Las omisiones, y cuántas falsas alarmas hay por cada alarma cierta.
      other_names: [TFP, tasa de falsas alarmas, tasa de error de tipo I]
    fnr:
      name: Tasa de falsos negativos
      symbol: TFN
      asks: De los positivos reales, ¿qué proporción se pasó por alto?
      undefined: no hay positivos reales
      blind: Las falsas alarmas. Si se marca todo, nada se pasa por alto.
      other_names: [TFN, tasa de error de tipo II]
    fdr:
      name: Tasa de falsos descubrimientos
      symbol: FDR
      asks: De los marcados, ¿qué proporción era una falsa alarma?
      undefined: no se marcó nada
      blind: Las omisiones. Solo mira lo que se marcó.
      other_names: [FDR]
    false_omission_rate:
      name: Tasa de falsas omisiones
      asks: De los no marcados, ¿qué proporción era realmente positiva?
      undefined: se marcó todo
      blind: Las falsas alarmas. Solo mira lo que quedó sin marcar.
    f1:
      name: F1
      asks: ¿Son altas tanto la precisión como la exhaustividad?
      undefined: no hay positivos reales y no se marcó nada
      blind: Los verdaderos negativos, y cuál de los dos errores cuesta más.
      other_names: [puntuación F1, valor F, medida F, coeficiente de Dice]
    fbeta:
      name: F-beta
      name_with: F{}
      asks: ¿Son altas la precisión y la exhaustividad, si esta importa beta veces lo que aquella?
      asks_with: ¿Son altas la precisión y la exhaustividad, si esta importa {} veces lo que aquella?
      undefined: no hay positivos reales y no se marcó nada
      blind: Los verdaderos negativos. Su ponderación es una elección, no un coste.
    balanced_accuracy:
      name: Exactitud equilibrada
      asks: ¿Qué exactitud tendría si las clases fueran del mismo tamaño?
      blind: La tasa base, así que no dice cuántas alertas son falsas.
      other_names: [exactitud balanceada]
    mcc:
      name: Correlación de Matthews
      symbol: MCC
      asks: ¿Cuánto siguen las predicciones a la realidad, de −1 a 1?
      undefined: todas las predicciones, o todas las clases reales, son iguales
      blind: Cuál de los dos errores cuesta más.
      other_names: [MCC, coeficiente de correlación de Matthews, coeficiente phi]
    observed_agreement:
      name: Acuerdo observado
      asks: ¿En qué proporción de los casos coinciden las dos etiquetas?
      undefined: no hay casos
      blind: Cuánto coincidiría por azar. Es la exactitud, sin tomar ninguna etiqueta como la verdad.
      other_names: [porcentaje de acuerdo, concordancia observada]
    chance_agreement:
      name: Acuerdo por azar
      asks: ¿Con qué frecuencia coincidirían las dos etiquetas si se emparejaran al azar?
      undefined: no hay casos
      blind: Qué casos recibieron cada etiqueta. Solo usa los totales.
      other_names: [acuerdo esperado]
    kappa:
      name: Kappa de Cohen
      symbol: kappa
      asks: ¿Qué parte del camino entre el acuerdo por azar y el perfecto se recorrió?
      undefined: todas las predicciones y todas las clases reales son la misma clase
      blind: Cuál de los dos errores cuesta más. Además, varía con la tasa base.
      other_names: [kappa]
    informedness:
      name: Índice de Youden
      asks: ¿Cuánto más a menudo se marca un positivo que un negativo?
      blind: La tasa base, así que no dice cuántas alertas son falsas.
      other_names: [J de Youden, informedness]
    markedness:
      name: Markedness
      asks: ¿Cuánto más a menudo es positivo un caso marcado que uno sin marcar?
      blind: Cuántos de los positivos reales se encontraron.
    jaccard:
      name: Índice de Jaccard
      symbol: índice de Jaccard
      asks: De los marcados o realmente positivos, ¿qué proporción era ambas cosas?
      undefined: no hay positivos reales y no se marcó nada
      blind: Los verdaderos negativos, y cuál de los dos errores cuesta más.
      other_names: [intersección sobre unión, IoU]
    lr_plus:
      name: Razón de verosimilitud positiva
      symbol: RV+
      asks: ¿Por cuánto multiplica una marca las odds de ser positivo?
      undefined: no hubo falsas alarmas
      blind: La tasa base. Algo raro puede seguir siendo improbable tras una marca.
      other_names: [RV+, LR+, cociente de probabilidad positivo]
    lr_minus:
      name: Razón de verosimilitud negativa
      symbol: RV−
      asks: ¿Por cuánto multiplica una predicción negativa las odds de ser positivo?
      undefined: se marcaron todos los negativos reales
      blind: La tasa base. Unas odds altas pueden seguir siéndolo tras multiplicarlas.
      other_names: [RV−, LR−, cociente de probabilidad negativo]
    odds_ratio:
      name: Odds ratio
      asks: ¿Cuántas veces mayores son las odds de marcar un positivo que un negativo?
      undefined: uno de los dos errores no se cometió nunca
      blind: El equilibrio entre los dos errores. Clasificadores muy distintos comparten un mismo valor.
      other_names: [odds ratio diagnóstica, razón de momios]
    lift:
      name: Lift
      asks: ¿Cuántas veces más abundan los positivos entre los marcados que entre todos los casos?
      undefined: no hay positivos reales
      blind: Las omisiones. Una lista corta y segura tiene un lift alto.
    cost:
      name: Coste
      asks: ¿Cuánto cuestan los resultados en total?
      blind: Cualquier daño al que no se puso precio.
    threshold:
      name: Umbral
      asks: ¿A partir de qué puntuación se marca un caso?
      other_names: [punto de corte]
    net_benefit:
      name: Beneficio neto
      asks: ¿Cuántos verdaderos positivos aporta cada caso, una vez pagadas las falsas alarmas?
      where: Cada falsa alarma resta según las odds del umbral.
      undefined: el umbral es 1, o no hay casos
      blind: Si el umbral refleja lo que de verdad cuestan los dos errores.
    auc:
      name: AUC
      asks: ¿Con qué frecuencia un positivo real puntúa por encima de un negativo real?
      where: Un par es un positivo real y un negativo real. Está bien ordenado si el positivo puntúa más alto.
      undefined: solo hay una clase
      blind: La tasa base, el umbral que se usará, y si las puntuaciones son buenas probabilidades.
      other_names: [área bajo la curva ROC, AUROC, estadístico c]
    average_precision:
      name: Precisión media
      asks: Al bajar por la lista, ¿qué precisión hay cada vez que aparece un positivo?
      where: Cada positivo real suma la precisión en el umbral igual a su propia puntuación.
      undefined: no hay positivos reales
      blind: El umbral que se usará. Además, varía con la tasa base.
      other_names: [AP, área bajo la curva PR]
    brier:
      name: Puntuación de Brier
      symbol: puntuación de Brier
      asks: ¿A qué distancia, al cuadrado, quedan las probabilidades de lo que ocurrió?
      where: El error de un caso es su puntuación menos su valor real, contado como 1 o 0.
      sum: suma de errores al cuadrado
      undefined: no hay casos
      blind: Si un mal valor se debe al orden o a la calibración. Con pocos positivos se mantiene baja.
      other_names: [Brier]
    log_loss:
      name: Pérdida logarítmica
      asks: ¿Cuánto sorprendió lo ocurrido, según las probabilidades?
      where: La sorpresa de un caso es menos el logaritmo natural de la probabilidad dada a lo que ocurrió.
      sum: suma de sorpresas
      undefined: no hay casos
      bad_case: ocurrió algo a lo que se dio probabilidad cero
      blind: Si la pérdida viene de muchos errores pequeños o de un solo fallo muy confiado.
      other_names: [log loss, entropía cruzada, log-verosimilitud negativa]
    ece:
      name: Error de calibración esperado
      symbol: ECE
      name_with: Error de calibración ({} tramos)
      asks: ¿Cuánto distan las probabilidades anunciadas de las tasas observadas?
      where: El desajuste de un tramo es la distancia entre la suma de sus puntuaciones y su número de positivos reales.
      undefined: no hay casos
      blind: El orden. Si a cada caso se le da la tasa base, vale cero.
      other_names: [ECE, error de calibración]
  multiclass:
    chance_agreement:
      where: Para las coincidencias por azar, se multiplican los dos totales de cada clase y se suman los productos.
    linear_kappa:
      name: Kappa ponderado lineal
      asks: ¿Cuánto más cerca están las dos etiquetas de lo que estarían por azar?
      where: La distancia de un caso es cuántas clases separan sus dos etiquetas. El azar empareja las etiquetas sin criterio.
      undefined: todas las predicciones y todas las clases reales son la misma clase
      blind: Si los pasos entre clases son de verdad iguales, y hacia dónde tienden los errores.
      other_names: [kappa lineal]
    quadratic_kappa:
      name: Kappa ponderado cuadrático
      asks: ¿Qué parte de la distancia al cuadrado que el azar dejaría entre las etiquetas ha desaparecido?
      where: La distancia de un caso es cuántas clases separan sus dos etiquetas. El azar empareja las etiquetas sin criterio.
      undefined: todas las predicciones y todas las clases reales son la misma clase
      blind: Los fallos por poco. Puede ser alto aunque las dos etiquetas rara vez coincidan.
      other_names: [kappa cuadrático, QWK]
    top_k:
      name: Exactitud top-k
      symbol: exactitud top-k
      name_with: Exactitud top-{}
      symbol_with: exactitud top-{}
      asks: ¿Con qué frecuencia está la clase real entre las k puntuaciones más altas?
      asks_with: ¿Con qué frecuencia está la clase real en el top {}?
      where: Si la clase real empata con otras por los últimos puestos, el caso cuenta por la parte que le toca.
      undefined: no hay casos
      blind: El orden dentro del top k. Sube con k en cualquier modelo, y es perfecta cuando k abarca todas las clases.
    brier:
      where: El error al cuadrado de un caso suma, sobre las clases, el cuadrado de la probabilidad menos 1 para la clase real, o menos 0 para las demás.
  ranking:
    total:
      symbol: consultas
      asks: ¿Cuántas consultas hay?
    precision:
      name: Precisión en k
      name_with: Precisión en {}
      asks: ¿Qué proporción de los k primeros resultados es relevante?
      asks_with: ¿Qué proporción del top {} es relevante?
      undefined: no hay consultas
      blind: El orden dentro del top k, y todo lo omitido. Con menos de k documentos relevantes no puede llegar a 1.
      other_names: [P@k]
    recall:
      name: Exhaustividad en k
      name_with: Exhaustividad en {}
      asks: ¿Qué proporción de los documentos relevantes está en el top k?
      asks_with: ¿Qué proporción de los documentos relevantes está en el top {}?
      undefined: nada es relevante
      bad_case: nada es relevante
      blind: El orden dentro del top k, y los documentos relevantes que nadie evaluó.
      other_names: [R@k]
    hit_rate:
      name: Tasa de éxito en k
      name_with: Tasa de éxito en {}
      asks: ¿Con qué frecuencia hay algo relevante en el top k?
      asks_with: ¿Con qué frecuencia hay algo relevante en el top {}?
      undefined: no hay consultas
      blind: Todo resultado relevante después del primero, y en qué lugar del top k está este.
      other_names: [hit rate]
      of_one:
        asks_with: ¿Hay algo relevante en el top {}?
    r_precision:
      name: R-precisión
      asks: De tantos resultados como documentos relevantes hay, ¿qué proporción es relevante?
      where: R es el número de documentos relevantes para la consulta.
      undefined: nada es relevante
      bad_case: nada es relevante
      blind: El orden dentro del top R. Ningún lector conoce R, así que nadie se detiene ahí.
    mrr:
      name: Rango recíproco medio
      symbol: MRR
      name_with: MRR en {}
      symbol_with: MRR en {}
      asks: ¿Cuánto tarda en aparecer el primer resultado relevante?
      where: El rango recíproco de una consulta es 1 entre el puesto de su primer resultado relevante, o 0 si no tiene ninguno.
      undefined: no hay consultas
      blind: Todo resultado relevante después del primero.
      other_names: [MRR]
      of_one:
        name: Rango recíproco
        symbol: RR
        name_with: Rango recíproco en {}
        symbol_with: RR en {}
    map:
      name: Media de la precisión media
      symbol: MAP
      name_with: MAP en {}
      symbol_with: MAP en {}
      asks: ¿Qué precisión tiene la lista cada vez que se llega a un resultado relevante?
      where: Cada resultado relevante suma la precisión en su propio puesto. Uno omitido no suma nada.
      undefined: nada es relevante
      bad_case: nada es relevante
      blind: Los grados de relevancia. Además, premia resultados muy por debajo de donde se deja de leer.
      other_names: [MAP]
      of_one:
        name: Precisión media
        symbol: AP
        name_with: Precisión media en {}
        symbol_with: AP en {}
    ndcg:
      name: nDCG
      name_with: nDCG en {}
      asks: ¿Cuánto se acerca la lista al mejor orden posible?
      where: La DCG suma el grado de cada resultado, dividido entre log₂(puesto + 1). La DCG ideal es la del mejor orden posible.
      undefined: nada es relevante
      bad_case: nada es relevante
      blind: Cuánto había por encontrar. Sus ganancias y su descuento son convenciones.
      other_names: [ganancia acumulada descontada normalizada]
  regression:
    total:
      symbol: casos
    mae:
      name: Error absoluto medio
      symbol: MAE
      asks: ¿Cuánto dista de media una estimación del valor real?
      undefined: no hay casos
      blind: Si los errores son todos parecidos o unos pocos son enormes, y hacia dónde van.
      other_names: [MAE]
    mse:
      name: Error cuadrático medio
      symbol: MSE
      asks: ¿Cuánto vale de media el cuadrado de un error?
      undefined: no hay casos
      blind: El caso típico, pues unos pocos errores grandes pueden ser casi todo.
      other_names: [MSE, ECM]
    rmse:
      name: Raíz del error cuadrático medio
      symbol: RMSE
      asks: ¿Cuánto se desvían las estimaciones, si los errores grandes cuentan más?
      blind: El caso típico, pues unos pocos errores grandes pueden ser casi todo.
      other_names: [RMSE, RECM]
    r2:
      name: R²
      symbol: R²
      asks: ¿Qué parte elimina del error cuadrático de predecir siempre la media?
      undefined: todos los casos tienen el mismo valor real
      blind: El tamaño de los errores. Los mismos errores puntúan mejor donde los valores reales varían más.
      other_names: [coeficiente de determinación, R cuadrado]
    mape:
      name: Error porcentual absoluto medio
      symbol: MAPE
      asks: ¿Cuánto vale de media un error, en proporción a su valor real?
      undefined: no hay casos
      bad_case: un error no puede ser una proporción de un valor real de cero
      blind: Los casos grandes, pues los valores reales cercanos a cero pueden dominarlo. Favorece las estimaciones demasiado bajas.
      other_names: [MAPE]
    median_absolute_error:
      name: Error absoluto mediano
      asks: ¿Cuánto se desvía el caso central?
      where: Con los errores ordenados por tamaño, la mediana es el central, o el punto medio entre dos.
      blind: Lo grave que es la peor mitad de los errores.
      other_names: [MedAE]
    bias:
      name: Sesgo
      asks: ¿Las estimaciones tienden a pasarse (más de cero) o a quedarse cortas (menos de cero)?
      undefined: no hay casos
      blind: El tamaño de los errores, pues los de signo opuesto se compensan.
      other_names: [error medio]
  tags:
    exact_match:
      name: Coincidencia exacta
      asks: ¿Con qué frecuencia son correctas todas las etiquetas de un caso?
      undefined: no hay casos
      blind: Los fallos por poco. Una etiqueta errónea cuenta igual que todas erróneas.
      other_names: [exactitud de subconjunto]
    hamming_loss:
      name: Pérdida de Hamming
      symbol: pérdida de Hamming
      asks: De todas las decisiones de poner o no una etiqueta, ¿qué proporción fue errónea?
      where: Cada caso tiene una decisión de sí o no por cada etiqueta.
      undefined: no hay casos
      blind: Qué tipo de error se cometió. Si cada etiqueta es rara, no poner ninguna da buen resultado.

variables:
  binary:
    costs.tp: {label: coste por VP}
    costs.fp: {label: coste por FP}
    costs.fn: {label: coste por FN}
    costs.tn: {label: coste por VN}
    threshold: {label: umbral}
    truth: {label: valor real}
    score: {label: puntuación}
    chance: {label: probabilidad dada a lo ocurrido}
    pairs_in_order: {label: pares ordenados}
    tied_pairs: {label: empates}
    sum_of_precisions: {label: suma de precisiones}
    sum_of_gaps: {label: suma de desajustes}
  multiclass:
    cases: {label: casos}
    correct: {label: aciertos}
    largest_class: {label: clase mayor}
    chance_matches: {label: coincidencias por azar}
    predicted_squares: {label: cuadrados predichos}
    actual_squares: {label: cuadrados reales}
    distance: {label: distancia media}
    chance_distance: {label: distancia media por azar}
    squared_distance: {label: distancia cuadrática media}
    chance_squared_distance: {label: distancia cuadrática media por azar}
    in_top: {label: clase real en el top}
    chance: {label: probabilidad dada a lo ocurrido}
    squared_error: {label: error al cuadrado}
  ranking:
    queries: {label: consultas}
    relevant: {label: todos los relevantes}
    hits:
      label: relevantes hallados
      label_with: relevantes en el top {}
    hits_in_r: {label: relevantes en el top R}
    reciprocal_rank: {label: rango recíproco}
    sum_of_precisions: {label: suma de precisiones}
    dcg: {label: DCG}
    ideal_dcg: {label: DCG ideal}
  regression:
    truth: {label: valor real}
    estimate: {label: estimación}
    cases: {label: casos}
    mean_truth: {label: media real}
    middle_error: {label: error absoluto central}
  tags:
    cases: {label: casos}
    tags: {label: etiquetas}
    all_right: {label: casos del todo correctos}
    missed_tags: {label: omitidas}
    extra_tags: {label: sobrantes}
