title: Jetons
