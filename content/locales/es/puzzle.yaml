parts: {puzzles: Enigmas, answers: Soluciones, book: Libro}
case: Caso {number}
levels: {easy: Fácil, medium: Intermedio, hard: Difícil, expert: Experto}
detective: Detective
story: Ha pasado algo y nadie quiere confesar. Averigua dónde estaba cada uno y qué tenía, y el culpable no tendrá dónde esconderse.
set-up:
  usual: Cada personaje estaba en un lugar distinto y tenía un objeto diferente.
  further: Cada personaje estaba en un lugar distinto y tenía un objeto y una carta de cada uno de los demás tipos. Nadie compartía nada.
rules: Todas las pistas son ciertas.
aim: Completa la cuadrícula con las pistas; la última te dirá quién lo hizo.
notes: Notas
clues: Pistas
last-clue: La última pista
accuse: Mi acusación
plan: Para contar las puertas entre dos lugares, ve por el camino más corto.
places: Lugares
legend: {crossed: "no", ticked: "sí"}
hints: Ayudas
statements: Declaraciones
one-lies: Quien lo hizo miente. Los demás dicen la verdad.
known: Lo que ya sabemos
set-number: Serie n.º {number}
set: Serie n.º {number}. Con otro número, kitgen crea otros enigmas.
