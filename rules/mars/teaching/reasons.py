"""Why each prompt matters, by its name."""

from rules.core import Reason, _

_CHARACTERS = {
    "ready": Reason(_("Any will do. A higher number means more dice to roll."), "starting"),
    "create": Reason(_("It takes a few minutes. Ready-made is quicker."), "starting"),
    "load": Reason(_("For a character that you have played before."), "starting"),
    "abandon": Reason(_("You can then pick a ready-made character instead."), "starting"),
    "abilities": Reason(_("Be good at one or two things. The crew covers the rest."), "rolling"),
    "specialties": Reason(_("Choose things that you expect to do often."), "rolling"),
    "expertise": Reason(_("Only builders need it. You may leave it all at 0."), "engineering"),
    "consent": Reason(_("It makes a fine engineer who is weaker at all else."), "engineering"),
}
_SHEETS = {
    "rename": Reason(_("Everyone sees the new name from now on."), "starting"),
    "describe": Reason(_("It tells the table who this is. No rule reads it."), "starting"),
    "set_ability": Reason(_("The level is how many dice are rolled."), "rolling"),
    "add_specialty": Reason(_("It gives a reroll whenever it fits the task."), "rolling"),
    "drop_specialty": Reason(_("Its reroll goes with it."), "rolling"),
    "set_expertise": Reason(_("The level is how many dice are rolled to build."), "engineering"),
    "weapon": Reason(_("Its base adds damage dice to every hit."), "damage"),
    "lock": Reason(_("For when a sheet is agreed, and should stay so."), "starting"),
    "unlock": Reason(_("Its player can then edit it again."), "starting"),
    "retire": Reason(_("It frees the seat for a new character."), "starting"),
    "track": Reason(_("For whatever the story does that the dice did not."), "damage"),
    "heal": Reason(_("Wounds never heal by themselves. You say when."), "damage"),
    "strain": Reason(_("It adds dice to Body, and takes them from all else."), "stress"),
    "trauma": Reason(_("Each point is a die to roll when the evening ends."), "trauma"),
    "set_disorder": Reason(_("It is for the player to act out, and changes no dice."), "trauma"),
    "bank": Reason(_("Each is one piece of trouble for you to spend."), "rolling"),
}
_ROLLS = {
    "roll": Reason(_("Roll when it is in doubt. One 5 or 6 is enough."), "rolling"),
    "called": Reason(_("One 5 or 6 is enough. Each 1 means trouble later."), "rolling"),
    "ask_first": Reason(_("For those who like to throw their own dice."), "rolling"),
    "reroll": Reason(_("A second chance at a 5 or 6, and to be rid of a 1."), "rolling"),
    "call": Reason(_("Ask only when failing would be interesting too."), "rolling"),
    "gm_roll": Reason(_("For an NPC, or when a player should not know the result."), "rolling"),
    "passive": Reason(_("Asking for a roll would warn them that something is there."), "rolling"),
    "complicate": Reason(_("Their 1s give you leave to make things worse."), "rolling"),
    "cost": Reason(_("It keeps the story moving, and the failure still stings."), "rolling"),
    "cancel": Reason(_("For a mistake, or a player who has stepped away."), "starting"),
    "build": Reason(_("Make what the crew lacks. Expertise gives the dice."), "engineering"),
    "split": Reason(_("Reliability is how long it lasts, and Power how well it works."), "engineering"),
    "repair": Reason(_("It is quicker than building the device again."), "engineering"),
    "device": Reason(_("The table keeps no time, so say when one is used up."), "engineering"),
}
_STRESS = {
    "stress": Reason(_("For a shock. The more dice, the likelier someone cracks."), "stress"),
    "contagion": Reason(_("Panic spreads to those who see it."), "stress"),
    "rest": Reason(_("With fewer boxes checked, the next shock is safer."), "stress"),
    "end_evening": Reason(_("Do it once, when you stop playing for the day."), "trauma"),
    "begin_evening": Reason(_("The sheets and the scene carry over."), "trauma"),
    "disorder": Reason(_("Trauma leaves a mark, for the player to act out."), "trauma"),
}
_FIGHTS = {
    "declare": Reason(_("Damage hurts. Advantage adds dice later."), "combat"),
    "strike": Reason(_("You both roll. Lose, and you may be the one who is hurt."), "melee"),
    "shoot": Reason(_("Safer than melee: they cannot strike back."), "combat"),
    "respond": Reason(_("Whoever rolls better gets their maneuver."), "melee"),
    "move": Reason(_("Melee reaches 21 ft, and a shot needs more than 15."), "combat"),
    "run": Reason(_("It covers more ground, but takes your whole turn."), "combat"),
    "task": Reason(_("A fight can be won by a door, a switch or a word."), "combat"),
    "lend": Reason(_("Your ally may make better use of the die."), "advantage"),
    "fight": Reason(_("For when the order of actions starts to matter."), "combat"),
    "reinforce": Reason(_("For help that arrives late, on either side."), "combat"),
    "go_next": Reason(_("The story may matter more than Initiative."), "combat"),
    "place": Reason(_("For a shove, a fall or a short cut."), "combat"),
    "set_advantage": Reason(_("Reward a clever trick, or good ground."), "advantage"),
    "withdraw": Reason(_("Few people fight until they drop."), "combat"),
    "end_fight": Reason(_("Stop as soon as the outcome is clear."), "combat"),
    "harm": Reason(_("Each even die is a quarter of the way to going down."), "damage"),
}
_STORY = {
    "speak": Reason(_("Say what you try, or talk in character. The GM answers."), "starting"),
    "gm/speak": Reason(_("Tell them what happens, then ask what they do."), "starting"),
    "next_scene": Reason(_("Everyone sees the scene. Only you see how to run it."), "starting"),
    "jump": Reason(_("For when the crew takes another road."), "starting"),
    "scene": Reason(_("Say where they are, and what is wrong there."), "starting"),
    "cue": Reason(_("Hear what they try, then tap the cue that fits."), "starting"),
    "npc": Reason(_("Someone for the crew to talk to, rescue or fight."), "starting"),
    "load_npc": Reason(_("Any saved sheet will do."), "starting"),
    "reveal": Reason(_("Players cannot see an NPC until you do this."), "starting"),
    "dismiss": Reason(_("Behind the screen, they can come back later."), "starting"),
    "write": Reason(_("Only you and the GM can read it."), "starting"),
    "gm/write": Reason(_("It stays private until you show it to someone."), "starting"),
    "rewrite": Reason(_("Nothing changes until you save."), "starting"),
}

REASONS = _CHARACTERS | _SHEETS | _ROLLS | _STRESS | _FIGHTS | _STORY
