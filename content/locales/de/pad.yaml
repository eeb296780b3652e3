title: Detektivblock
notes: Notizen
me: Ich
