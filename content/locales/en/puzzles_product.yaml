help:
  summary: Make logic puzzles, a page each, with worked answers.
  --level: [easy|medium|hard, "By the hardest step needed. Default: medium."]
  --count: [NUMBER, "How many different puzzles, up to {most}. Default: {default}."]
  --seed: [NUMBER, Another number gives other cases.]
  --rooms: ["A,B,...", Only these rooms.]
  examples:
    - [kitgen puzzle manor --level hard, One case for a rainy afternoon.]
    - [kitgen puzzle school --count 28 --ink mono, A different one for each pupil.]
done: "Keep answers.pdf and puzzles.json to yourself: they give the solutions away."
