"""What a heading says of its column, in French or English."""

import re

from knn_core.text import fold

# Alone in a heading, these name the label. The last ones are outcomes, which no lesson takes as a measure.
_CLASS = frozenset(
    {"class", "classe", "classes", "label", "labels", "classlabel", "etiquette", "target", "cible"}
    | {"espece", "especes", "maison", "house"}
    | {"outcome", "diagnosis", "diagnostic", "survived", "survie", "survivant"}
)
# These often head the label, but also head other columns of the same table, so they only make a candidate.
_KIND = _CLASS | {"species", "type", "category", "categorie", "variety", "variete", "famille", "family", "cultivar"}
_NAMES = frozenset({"nom", "name", "prenom", "firstname", "eleve", "pupil"})
_IDENTIFIER = frozenset({"id", "uid", "identifiant", "identifier", "matricule", "numero"})
_NUMBER_SIGN = re.compile(r"^#$|\bn ?[°º]|№|^unnamed: 0", re.IGNORECASE)
# These end the heading of an identifier (`Sample code number`), but may start that of a count (`Number of legs`).
_NUMBER = frozenset({"no", "nr", "num", "number", "code", "ref", "reference"})
# What a row is, or where it stands. Over whole numbers that all differ, these head an identifier.
_ROW = _NAMES | (
    {"index", "idx", "ligne", "row", "rownames", "rang", "rank", "obs", "observation", "individu", "dossard"}
    | {"sample", "echantillon", "subject", "sujet", "patient", "client", "customer", "student", "etudiant", "user"}
    | {"specimen", "record", "entry", "item", "instance", "serial", "exemple", "example", "fiche", "participant"}
)


def words_of(heading: str) -> list[str]:
    """The words of a heading, folded.

    >>> words_of("PassengerId"), words_of("Numéro_d’élève")
    (['passenger', 'id'], ['numero', 'd', 'eleve'])
    """
    return [fold(word) for word in re.findall(r"[^\W_]+", re.sub(r"(?<=[a-zé])(?=[A-Z])", " ", heading))]


def says_class(heading: str) -> bool:
    return fold(heading) in _CLASS


def hints_class(heading: str) -> bool:
    return says_class(heading) or not _KIND.isdisjoint(words_of(heading))


def hints_code(heading: str) -> bool:
    return hints_class(heading) or not _NUMBER.isdisjoint(words_of(heading))


def says_name(heading: str) -> bool:
    return fold(heading) in _NAMES


def says_identifier(heading: str) -> bool:
    return bool(_NUMBER_SIGN.search(heading)) or not _IDENTIFIER.isdisjoint(words_of(heading))


def hints_identifier(heading: str) -> bool:
    words = words_of(heading)
    if not words:
        return False
    ends_in_id = fold(heading).removesuffix("id") in _ROW | {"passenger", "player"}  # userid, but not acid
    return ends_in_id or words[-1] in _NUMBER or words[0] in ("code", "ref", "reference")


def is_usual_heading(cell: str) -> bool:
    """Whether a cell is one of the words that headers are full of, and that rows seldom hold."""
    return fold(cell) in _KIND | _NAMES | _IDENTIFIER
