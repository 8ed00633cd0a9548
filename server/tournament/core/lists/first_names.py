"""Common first names, leaving out those that are as common as surnames."""

from typing import Final

from .cells import words_of

_NAMES: Final = """
agnes alain albert alex alexandre alexis alice aline amandine amelie anais andre andree angelique
anna anne annick annie anthony antoine arlette arthur audrey aurelie baptiste beatrice ben benjamin
bernadette bob brigitte bruno camille carole caroline catherine cecile cedric celine chantal charles
charlotte chloe christelle christian christiane christine christophe claire clara claude claudine
colette corinne cyril damien dan daniel daniele danielle david delphine denise didier dominique
edith eliane elisabeth elise elodie emile emilie emma emmanuel enzo eric eva eve evelyne fabien
fabienne fabrice fanny fernand florence florent florian francine francis franck francois francoise
fred frederic gabriel gaston genevieve georges gerard germaine ghislaine gilbert gilles ginette
gisele guillaume guy helene henri herve hugo huguette ines irene isabelle jacky jacqueline jacques
james jane janine jean jeanne jeannine jeremy jerome joel joelle john joseph josette josiane jules
julie julien juliette karim karine kevin laetitia laura laure laurence lea leo leon liliane lionel
loic louis louise luc lucie lucien lucienne ludovic madeleine manon marc marcel marguerite maria
marie marion marthe martine mary maryse mathilde matthieu maurice max maxime melanie michele
micheline michelle mickael mireille mohamed monique muriel nadine nathalie nathan nicolas nicole
nina noel odette odile olivier pascal pascale patrice patricia patrick paul paulette pauline peter
philippe pierre pierrette quentin raphael raymond raymonde regine regis remi rene renee roger roland
romain rose sandra sandrine sarah sebastien serge simone solange sophie stephane stephanie suzanne
sylvain sylvie theo therese thierry tom valerie veronique victor virginie xavier yann yannick
yves yvette yvonne zoe
"""
_KNOWN: Final = frozenset(_NAMES.split())


def is_first_name(cell: str) -> bool:
    """Whether it is one, or several such as Jean-Pierre, and nothing more."""
    return bool(words := words_of(cell)) and _KNOWN.issuperset(words)
