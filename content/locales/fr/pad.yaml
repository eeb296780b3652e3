title: Livret de détective
notes: Notes
me: Moi
