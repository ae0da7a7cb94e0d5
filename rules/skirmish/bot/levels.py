"""The bots below and above the normal one."""

from collections.abc import Mapping

from rules.core.game import Bot, Level
from rules.skirmish.bot import easy
from rules.skirmish.bot.strong import replies as strong

OTHER_BOTS: Mapping[Level, Bot] = {"easy": easy.reply, "strong": strong.reply}
