page:
  dressing:
    offer: Habiller
    title: Habiller {name}
    reset: Recommencer
