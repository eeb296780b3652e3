# What kitgen says of the options of `kitgen hunt`. None of it is printed.
adult: [adult, adults]
age:
  cause: --age cannot be “{value}”.
  cure: Give the players’ age in years, from {least}, or “adult”.
teams-stations:
  cause: There would be {teams} teams but only {stations} stations, and two teams never share one.
  cure: Give --teams {stations} or fewer, or --minutes {least} or more.
teams-minutes:
  cause: "{teams} teams need as many stations, which do not fit in {minutes} minutes."
  cure: Give --minutes {least} or more.
teams-cards:
  cause: There would be {teams} teams, but these cards are only enough for {stations} stations.
  cure: Give --teams {stations} or fewer, or use more cards.
teams-places:
  cause: "Teams start in different places, and there are more teams ({teams}) than places for stations ({places})."
  cure: Give --teams {places} or fewer, or name more places with --places.
teams-guests:
  cause: "There are more teams ({teams}) than guests ({guests})."
  cure: Give --teams {guests} or fewer, or name more guests.
many-guests:
  cause: "--guests names {guests} people."
  cure: Name {most} at most, or make two hunts.
absent-culprit:
  cause: "The culprit, {name}, is not among the suspects that you chose."
  cure: Choose another culprit, or add that suspect.
lone-card:
  cause: "There are too few cards: with a single one among the {kind}, there is nothing to find out."
  cure: Use at least two cards of each kind.
many-cards:
  cause: Too many {kind} were chosen for a station’s sheet.
  cure: Choose {most} at most.
too-short:
  cause: These cards need {stations} stations, which do not fit in {minutes} minutes.
  cure: Give --minutes {least} or more, or choose fewer cards.
too-long:
  cause: A hunt has {stations} stations at most, which do not fill {minutes} minutes.
  cure: Give --minutes {most} or less.
few-cards:
  cause: There are too few cards to fill {minutes} minutes. Each station clears one at least, so there can only be {stations}.
  cure: Give --minutes {most} or less, or use more cards.
left-out:
  cause: "There is only time for {kept} of the {kind}, so this hunt leaves out {names}."
  cure: Give more --minutes, or choose the cards yourself with {option}.
kind-too-large:
  cause: "A station’s sheet has room for {kept} of the {kind}, so this hunt leaves out {names}."
  cure: Choose the cards yourself with {option}, if it matters which.
unused-places:
  cause: "This hunt has {stations} stations, so there is none at {names}."
  cure: Give more --minutes to use every place.
party-sheets: "That includes {sheets} for party.pdf (badges, invitations, certificates, door signs). The hunt needs only the signs, which you may write by hand."
case-number: "This is case no. {number}. For another, give --seed another number."
