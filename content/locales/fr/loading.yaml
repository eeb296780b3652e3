did_you_mean: Did you mean “{name}”?
choose_among: "Choose among: {names}."
remove_it: Remove it.
unknown_kit: {cause: "Unknown: {name}.", cure: "{hint}"}
unknown_rules: {cause: "Unknown: {name}.", cure: "{hint}"}
unknown_house_rule: {cause: "Unknown: {name}.", cure: "{hint}"}
unknown_card: {cause: "Unknown: {name}.", cure: "{hint}"}
ambiguous_card: {cause: "Several cards are called {name}.", cure: "{ids}"}
missing_language: {cause: "Some texts lack {language}.", cure: "Add them."}
