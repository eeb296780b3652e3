too-many-events:
  cause: "The event deck has more than {most} cards."
  cure: "Take some out: a game turns up only a few."
event-without-rule:
  cause: This event does not say what happens.
  cure: "Write your own rule after `text`, or choose an effect after `does`: {effects}."
too-long:
  cause: "This `{key}` has {letters} letters, and a card has room for {most}."
  cure: Shorten it.
