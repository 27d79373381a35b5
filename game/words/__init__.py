"""The game's English. The rules speak in codes and data; every front end takes its sentences from here.

`narration` tells events, `choices` names and explains choices, `situation` describes a view, `endings`
tells outcomes, and `terms` has the small words. Each hands what is particular to the run over to `run`.
`plan`, `wants` and `threats` have the words of the standard fight.
"""
