"""Why a choice is closed, for each code that a fight gives."""

REASONS = {
    "ambushed": "Ambushed: slow is the only speed this round.",
    "no_engines": "The engines are out.",
    "stuck": "The Piloting check failed, which leaves only the lower card.",
    "held": "A gravitic beam holds the ship.",
    "not_full_run": "Only at a full run.",
    "offline": "The weapon is offline.",
    "damaged": "The weapon is damaged.",
    "ruined": "It is ruined: only a port can replace it.",
    "disabled": "An EMP has disabled it.",
    "fired": "It has fired this round.",
    "no_ammo": "The magazine is empty.",
    "out_of_range": "Out of range: nothing fires on a 2.",
    "too_far": "Too far for the weapon.",
    "needs_advantage": "A fixed weapon needs advantage.",
    "not_fired_on": "Without advantage, a turret can only return fire.",
    "no_target": "No enemy is in sight.",
    "no_crew": "Nobody is free to do it.",
    "unarmed": "It has no weapon.",
    "no_sensors": "No sensors are working.",
    "scanned": "Its loadout is known already.",
}
