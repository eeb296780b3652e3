title: Detective pad
notes: Notes
me: Me
