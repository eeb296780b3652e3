title: Cards
# A monogram takes its letter from the first word of the name that is not one of these.
no_initial: [the, a, an, my, our, mr, mrs, ms, miss, dr, sir, uncle, aunt, auntie, cousin]
