"""sumy, with its stemmer and stop words: peer.py ALGORITHM SENTENCES FILE_OR_FOLDER."""

import sys
from importlib import import_module
from pathlib import Path

ALGORITHMS = {
    "LexRank": "lex_rank",
    "Luhn": "luhn",
    "LSA": "lsa",
    "TextRank": "text_rank",
    "SumBasic": "sum_basic",
    "KL": "kl",
}


def main(algorithm: str, sentences: str, place: str) -> None:
    # NLTK spends seconds importing these where it finds them, and sumy's own install has none.
    sys.modules.update(dict.fromkeys(["scipy", "sklearn", "matplotlib", "pandas"]))  # type: ignore[arg-type]
    from sumy.nlp.stemmers import Stemmer
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.utils import get_stop_words

    module = import_module(f"sumy.summarizers.{ALGORITHMS[algorithm]}")
    kind = getattr(module, f"{algorithm.replace('LSA', 'Lsa')}Summarizer")
    summarizer, tokenizer = kind(Stemmer("english")), Tokenizer("english")
    summarizer.stop_words = get_stop_words("english")
    for path in sorted(Path(place).iterdir()) if Path(place).is_dir() else [Path(place)]:
        document = PlaintextParser.from_file(path, tokenizer).document
        print(*summarizer(document, int(sentences)), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
