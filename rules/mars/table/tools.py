"""Every prompt at the table, in the order in which a seat is offered them."""

from rules.core import Standing
from rules.mars.adventure import bench, cueing, loading, mapping, writing
from rules.mars.characters import editing, joining, overrides
from rules.mars.combat import advantage, referee
from rules.mars.engineering import building, repairing, using
from rules.mars.maps import fogging, marking, tokens
from rules.mars.solving import calls, complications, failure, loose_dice, passive, tasks
from rules.mars.state import Campaign
from rules.mars.story import cues, npcs, papers, scenes, speaking
from rules.mars.stress import calming, track, trauma
from rules.mars.table import steps

STANDING: tuple[Standing[Campaign], ...] = (
    steps.Desks(),
    steps.Cancelling(),
    joining.Joining(),
    tasks.Rolling(),
    calls.Calling(),
    calls.AskingFirst(),
    tasks.RollingForSomeone(),
    passive.PassiveTasks(),
    complications.Complications(),
    loose_dice.DiceTray(),
    failure.Failing(),
    building.Building(),
    repairing.Repairing(),
    using.Using(),
    track.StressStimuli(),
    calming.CalmingDown(),
    advantage.Lending(),
    referee.Refereeing(),
    referee.Enlisting(),
    referee.Harming(),
    npcs.Npcs(),
    building.BuildingWithNpcs(),
    speaking.Speaking(),
    scenes.Scenes(),
    cues.Cues(),
    trauma.Evenings(),
    editing.KeepingSheets(),
    editing.Editing(),
    overrides.Overriding(),
    papers.Writing(),
    tokens.Moving(),
    tokens.Placing(),
    fogging.Fogging(),
    marking.Marking(),
    bench.Preparing(),
    writing.Editing(),
    cueing.Cueing(),
    mapping.Mapping(),
    loading.Loading(),
)
