"""Counts the short files that each detector of encodings misreads: python benchmarks/decoding.py"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress

import chardetng_py
import charset_normalizer

from solver.spec.files import decoded

NAMES = {
    "gbk": (
        "身高,体重,类别",
        "男 女,苹果 梨,正常 异常,良性 恶性,是 否,甲 乙,好瓜 坏瓜,鲈鱼 鲑鱼,猫 狗,正类 负类,健康 患病,张三 李四",
    ),
    "cp950": (
        "身高,體重,類別",
        "男 女,蘋果 梨,正常 異常,良性 惡性,是 否,甲 乙,好瓜 壞瓜,鱸魚 鮭魚,貓 狗,正類 負類,健康 患病,張三 李四",
    ),
    "cp1252": (
        "taille,poids,catégorie",
        "mâle femelle,Äpfel Birnen,niño niña,José María,café thé,Müller Søren,não sim",
    ),
}
FILES = (
    "kind: knn\r\nclasses:\r\n  {0}: [1, 2]\r\n  {1}: [5, 6]\r\nquery: 3\r\n",
    "x,y,class\r\n1,2,{0}\r\n3,4,{1}\r\n",
    "{header}\r\n170,60,{0}\r\n160,50,{1}\r\n175,70,{0}\r\n",
    "student: {0}\r\nw: 1, 2\r\ndecisions: {1}\r\n",
)
_RIVALS = ["utf_8", "utf_16", *NAMES]
DETECTORS: dict[str, Callable[[bytes], str]] = {
    "chardet, which we use": lambda content: decoded(content, ""),
    "charset-normalizer": lambda content: str(charset_normalizer.from_bytes(content, cp_isolation=_RIVALS).best()),
    "chardetng": lambda content: str(content, chardetng_py.detect(content, allow_utf8=True)),
    "chardetng, told to expect Chinese": lambda b: str(b, chardetng_py.detect(b, allow_utf8=True, tld=b"sg")),
}


def cases() -> Iterator[tuple[str, str]]:
    for legacy, (header, pairs) in NAMES.items():
        for text in (file.format(*pair.split(), header=header) for pair in pairs.split(",") for file in FILES):
            yield from ((encoding, text) for encoding in ("utf-8", legacy))


if __name__ == "__main__":
    counts = Counter(encoding for encoding, _ in cases())
    print(f"| Misread | {' | '.join(f'`{name}`, of {count}' for name, count in counts.items())} |")
    print("|---" * (len(counts) + 1) + "|")
    for label, decode in DETECTORS.items():
        misread = counts.copy()
        for encoding, text in cases():
            with suppress(ValueError):
                misread[encoding] -= decode(text.encode(encoding)) == text
        print(f"| {label} | {' | '.join(map(str, misread.values()))} |")
