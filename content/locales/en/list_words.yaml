# The words by which a list of people or places is understood, separated by commas. Case and accents never matter,
# and every language’s words are understood in every list.

# Headings of columns
first: "first name, first names, given name, given names, forename, forenames, christian name, first, fname"
last: "last name, last names, surname, family name, last, lname, long name"
preferred: "preferred name, preferred first name, preferred forename, chosen name, known as, goes by, nickname, badge
  name, name on badge, name for badge"
whole: "full name, display name, sortable name, name and surname"
name: "name, names"
person: "child, children, kid, kids, student, students, pupil, pupils, learner, guest, guests, invitee, invitees,
  attendee, attendees, participant, participants, player, players, member, members, camper, person, people, friend,
  friends, who, suspect, suspects"
other_person: "parent, parents, guardian, carer, mother, father, mum, mom, dad, adult, teacher, tutor, emergency,
  buyer, purchaser, host, organizer, organiser, plus one, partner, spouse, sibling, siblings, middle, additional,
  phonetic, user, username, login, file"
filler: "the, of, s, a, an, and, or, for, to, in, on, at, is, are, what, your, my, our, please, enter, legal,
  official, required, all, final, so far, here, st, nd, rd, th, mr, mrs, ms, miss"
details: "email, e-mail, mail, phone, mobile, cell, telephone, tel, address, street, city, town, postcode, zip,
  country, date, timestamp, time, birthday, birth, born, dob, age, gender, sex, id, number, no, grade, class, form,
  year, section, homeroom, school, team, group, table, allergy, allergies, allergens, diet, dietary, medical, meal,
  food, notes, note, comment, comments, message, gift, score, mark, ticket, order, event, role, organization, company,
  subject, sent, from, when, where, location, venue, ps, nb"
answer: "status, rsvp, response, reply, answer, attending, attendance, attend, coming, come, going, confirmed,
  accepted, present, make it, enrolled, active"

# Answers to an invitation. `refused` counts only as an answer; `declined` counts anywhere in a row
accepted: "yes, y, ok, true, maybe, tbc, tbd, pending, invited, tentative, attending, coming, going, confirmed,
  accepted, present, active, paid, x"
refused: "no, n, nope, false, sorry, out"
declined: "declined, decline, declines, regrets, not coming, not attending, not going, not attend, not be attending,
  not able, isn’t coming, can’t, cannot, can not, won’t, unable, cancelled, canceled, refunded, absent, withdrawn,
  inactive, dropped, transferred"
unanswered: "no response, no reply, no answer, not responded, not yet, can’t wait, no allergies"

# What stands beside a name and is never printed
streets: "street, road, lane, avenue, drive, close, way, court, crescent"
private: "milk, fish, soy, wheat, kiwi, strawberries, pork, allergy, allergies, allergic, intolerant, nut, nuts,
  peanut, peanuts, gluten, dairy, lactose, egg, eggs, shellfish, sesame, vegetarian, veggie, vegan, halal, kosher,
  coeliac, celiac, asthma, epipen, diabetic, none, male, female, years, yrs, age, aged, born, tel, phone"

# Lines that are not names
titles: "room, list, lists, roster, register, roll, guests, guestlist, names, pupils, students, children, kids,
  invitees, attendees, participants, players, suspects, characters, class, team, group, table, grade, year, period,
  girls, boys, adults, friends, rsvp, rsvps, page"
occasions: "party, birthday, wedding, sleepover, dinner, school, term, report, export, exported, printed, generated,
  updated, monday, tuesday, wednesday, thursday, friday, saturday, sunday"
things: "places, rooms, locations, spots, hiding places, hiding spots, objects, weapons, items, things, motives, list"
place: "place, room, location, spot, hiding place, where, object, weapon, item, motive"
chat: "hi, hiya, hello, hey, dear, thanks, thank, cheers, regards, please, everyone, we, i, you, is, are, will, would, can,
  has, have, said, says, comes, too, also, with, plus, only, see, let, sent, xx, xxx, etc, tba"
names_too: "Can"  # of `chat`; alone, it is somebody
weekdays: "mon, tue, tues, wed, thu, thur, thurs, fri, sat, sun"  # shortened, unless that gives a common name
greetings: "hi, hiya, hello, hey, dear"
farewells: "regards, kind regards, best regards, warm regards, best, best wishes, all the best, thanks, many thanks,
  thank you, cheers, sincerely, yours sincerely, lots of love"
not_people: "points possible, test student, student test, average, class average, mean, median, max points, maximum
  points, out of, due date, manual posting, read only, muted, unknown, n/a, you"
totals: "total, totals, subtotal, grand total, sum, count"

# Inside a line
joiners: "and"
particles: "of, the, al, bin"
suffixes: "jr, sr, junior, senior, ii, iii, iv, phd, md, esq"
prepositions: "under, underneath, behind, in, inside, on, by, near, next, beside, between, above, below, at, outside"
recipients: "to, cc, bcc"

# Common first names, separated by spaces: they tell first names from surnames in a list with no headings
first_names: "Aaron Abigail Adam Aiden Aisha Alex Alexander Alfie Ali Alice Amelia Amir Amy Andrew Ann Anna Annie
  Archie Aria Arthur Ava Barbara Becky Bella Ben Beth Bill Billy Bob Brian Caleb Charlie Charlotte Chloe Chris Claire
  Connor Daisy Dan Daniel Dave David Dylan Ed Eleanor Eli Elijah Elizabeth Ella Ellie Elsie Emily Emma Erin Ethan Eve
  Evelyn Evie Fatima Finn Florence Freddie Freya George Grace Hannah Harper Harry Hazel Helen Henry Holly Ian Isaac
  Isabella Isla Ivy Jack Jacob Jake James Jamie Jane Jason Jen Jennifer Jess Jessica Jim Joe John Joseph Josh Joshua
  Karen Kate Katie Kevin Laura Layla Leo Liam Lily Linda Lisa Liz Logan Lucy Luke Luna Maddie Madison Mark Mary Mason
  Matt Matthew Max Maya Megan Mia Michael Mike Millie Mohammed Molly Muhammad Nathan Nick Noah Nora Oliver Olivia Ollie
  Omar Oscar Owen Peter Phoebe Poppy Priya Rachel Rebecca Rob Robert Rosie Ruby Ryan Sam Samuel Sarah Sean Sophia Sophie
  Steve Sue Susan Theo Tim Toby Tom Tommy Tyler Will William Willow Zach Zara Zoe"
