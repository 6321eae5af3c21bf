# Checks the poker reference against other people's data, which is not part of the project:
# Project Euler's file for problem 54, and hands of the UCI Poker Hand data set, labelled by
# Robert Cattral and Franz Oppacher.
data="${GRADER_OUTSIDE_DATA:-../shared/reference}"
if [ ! -d "$data" ]; then
  echo "skipped: no outside data in $data"
  exit 0
fi

for file in euler54-lf.txt euler54-crlf.txt; do
  answer=$("$GRADER" run poker "$data/$file" --solution | tail -n 1)
  echo "$file: $answer"
  [ "$answer" = 376 ]
done

kit=$(mktemp -d)
trap 'rm -rf "$kit"' EXIT
mkdir "$kit/exercises" "$kit/solutions"
cp -r data "$kit"
cp -r exercises/poker "$kit/exercises"
cp -r solutions/poker "$kit/solutions"
awk -F '\t' '
  BEGIN {
    split("CarteHaute Paire DeuxPaires Brelan Quinte Couleur Full Carre QuinteFlush QuinteFlushRoyale", name, " ")
    print "version = 1\n[[test]]\nname = \"UCI\"\nfunction = \"categorie\"\ncases = ["
  }
  NR > 1 && $5 + 0 == 0 { printf "{ args = [\"%s\"], expect = { rust = \"%s\" } },\n", $2, name[$3 + 1] }
  END { print "]" }
' "$data/uci-poker-hands.tsv" >"$kit/solutions/poker/tests.toml"
hands=$(grep -c args "$kit/solutions/poker/tests.toml")
echo "UCI: $hands hands"
[ "$hands" -gt 1900 ]
"$GRADER" --kit "$kit" check poker --solution
