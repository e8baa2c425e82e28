"""The form that teaches or corrects an answer."""

from typing import Any

from django import forms
from pydantic import ValidationError

from console.reviewing import lessons
from dialogue.messages import MOST_MESSAGE_LENGTH
from dialogue.skills.skill import Skill
from dialogue.snapshot import Snapshot
from language.text import words_of

MOST_QUESTIONS = 50


class LessonForm(forms.Form):
    questions = forms.CharField(
        label="When a guest asks",
        widget=forms.Textarea({"rows": 2}),
        max_length=4 * MOST_MESSAGE_LENGTH,
        help_text="One wording a line. Take out names and anything else that is personal.",
    )
    way = forms.ChoiceField(choices=[(way, way) for way in ("new", "attach", "replace")])
    answer = forms.CharField(
        label="The bot says",
        widget=forms.Textarea({"rows": 3}),
        max_length=MOST_MESSAGE_LENGTH,
        required=False,
    )
    skill = forms.ChoiceField(label="The skill", required=False)
    base_version = forms.IntegerField(widget=forms.HiddenInput, min_value=0)

    def __init__(
        self, snapshot: Snapshot, near: list[Skill], fixed: Skill | None, **options: Any
    ) -> None:
        super().__init__(**options)
        self.snapshot, self.fixed = snapshot, fixed
        keys = {skill.key for skill in near}
        others = [skill for key, skill in snapshot.all(Skill).items() if key not in keys]
        groups = [
            (name, [(skill.key, f"{skill.key}: {skill.inputs[0][:60]}") for skill in skills])
            for name, skills in (("Nearest in meaning", near), ("Other skills", others))
            if skills
        ]
        self.fields["skill"].choices = [("", "Choose a skill"), *groups]  # type: ignore[attr-defined]

    def clean_questions(self) -> list[str]:
        lines = [line.strip() for line in self.cleaned_data["questions"].splitlines()]
        questions = [line for line in lines if words_of(line)]
        if not 0 < len(questions) <= MOST_QUESTIONS:
            raise forms.ValidationError(f"Give from 1 to {MOST_QUESTIONS} questions, in words.")
        return questions

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors:
            return
        if given["way"] == "attach" and not given["skill"]:
            self.add_error("skill", "Choose the skill that should answer.")
        elif given["way"] != "attach" and not given["answer"]:
            self.add_error("answer", "Write the answer.")
        elif given["way"] == "replace" and self.fixed is None:
            self.add_error(None, "That answer is no longer a fixed one. Teach a new answer.")
        else:
            try:
                given["lesson"] = self._lesson(**given)
            except ValidationError as error:
                self.add_error(None, error.errors()[0]["msg"])

    def _lesson(
        self, way: str, questions: list[str], answer: str, skill: str, **_: object
    ) -> lessons.Lesson:
        answer = answer.replace("\r\n", "\n")
        if way == "attach":
            return lessons.more_phrasings(self.snapshot, questions, self.snapshot.all(Skill)[skill])
        if way == "replace" and self.fixed:
            return lessons.other_answer(self.fixed, answer)
        return lessons.new_answer(self.snapshot, questions, answer)
