#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <algorithm>

#include <map>
#include <random>
#include <set>

#include "assets/scratch_folder.hpp"
#include "scene/asset_reader.hpp"
#include "scene/edit/document.hpp"
#include "scene/edit/edits.hpp"
#include "scene/edit/merge.hpp"
#include "scene/reader.hpp"

namespace orrery {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Kind = KeyInfo::Kind;

// One scene, in each of the ways that TOML can write it.

const std::string kUsual = R"(# Top: 太陽 é
ambient = [0.1, 0.1, 0.1]  # Dim

[camera]
target = "Lüne 月"

# The star
[[body]]
name = "Sun"
radius = 6

[[body]]
name = "Lüne 月"
parent = "Sun"
orbit = { distance = 60, period = 90 }
rings = { inner = 1.5 }

[[light]]
parent = "Sun"

[[ship]]
engines = [{ radius = 0.5 }, { position = [0, 0, 1] }]
# The end
)";

const std::string kDottedAndIndented = R"(# Top: 太陽 é
camera.target = 'Lüne 月'
ambient = [
  0.1,
  0.1, 0.1,
]  # Dim
# The star
  [[body]]
	"name"='Sun'
	radius=6
[[light]]
parent = """Sun"""
[[body]]
orbit.distance = 60
name = "Lüne 月"
orbit . period = 90
parent = "Sun"
[[ship]]
[[ship.engines]]
radius = 0.5
[[ship.engines]]
position = [0, 0, 1]
# The end
[body.rings]
inner = 1.5)";

const std::string kInline = R"(# Top: 太陽 é
ambient = [0.1, 0.1, 0.1]  # Dim
camera = {target="Lüne 月"}
# The star
body = [
  { name = "Sun", radius = 6 },
  { name = "Lüne 月", orbit.distance = 60, parent = "Sun", orbit.period = 90, rings.inner = 1.5 }
]
light = [{parent = "Sun"}]
ship = [ { engines = [{ radius = 0.5 }, { position = [0, 0, 1] },] } ]
# The end)";

std::string asWindowsSavesIt(const std::string& text) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char c : text) saved += c == '\n' ? std::string("\r\n") : std::string(1, c);
  return saved;
}

const Path kBundle = pathFromText(ORRERY_SOURCE_DIR);

class Editing : public testing::Test {
 protected:
  struct Reading {
    TomlText text;
    Scene scene;
    Outline outline;

    operator Draft() const { return {text, scene, outline}; }  // NOLINT(google-explicit-constructor)
    const Listing& operator[](const std::string& name) const {
      return *std::ranges::find(outline.things, name, &Listing::name);
    }
  };

  Reading read(const TomlText& text, const KeyPath& subject = {}) {
    Reading reading{.text = text, .outline = {.subject = subject}};
    AssetReader assets(folder_.path(), kBundle, cache_);
    Warnings warnings;
    reading.scene = readScene(text.text(), file_, assets, warnings, &reading.outline);
    return reading;
  }

  /// Every value that the reader takes from the file.
  std::map<KeyPath, std::string> valuesIn(const TomlText& text) {
    std::vector<KeyPath> subjects{{}};
    for (const Listing& thing : read(text).outline.things) subjects.push_back(thing.path());
    std::map<KeyPath, std::string> values;
    for (const KeyPath& subject : subjects) {
      for (const KeyInfo& key : read(text, subject).outline.keys) {
        if (key.given && key.kind != Kind::List)
          values[key.path] = fmt::format("{}{}", fmt::join(key.numbers, " "), key.text);
      }
    }
    return values;
  }

  Document open(const std::string& text) {
    writeFile(file_, text);
    return Document(file_);
  }

  static void set(Document& document, const KeyPath& key, const std::string& literal) {
    document.change(document.text().with(key, literal));
    document.endGesture();
  }

  static KeyPath body(std::size_t entry) { return {"body", entry}; }

  ScratchFolder folder_;
  Path file_ = folder_ / "scene.toml";
  AssetCache cache_;
};

/// Makes random edits, as the panel would. The same seed makes the same edits to the same scene, however it is written.
class RandomEditing : public Editing {
 protected:
  std::size_t below(std::size_t count) { return random_() % count; }

  /// A literal, and the value that it should be read as.
  std::pair<std::string, std::string> valueFor(const KeyInfo& key) {
    constexpr std::array kTexts{"Io", "a \"b\" \\ # c", "火星", "two\nlines", "{}%s]]", "Sun"};
    if (key.kind == Kind::Flag) return below(2) == 0 ? std::pair{"true", "1"} : std::pair{"false", "0"};
    if (key.kind == Kind::Text || key.kind == Kind::Word) {
      const std::string text = key.words.empty() ? kTexts[below(kTexts.size())] : key.words[below(key.words.size())];
      return {stringLiteral(text), text};
    }
    std::vector<double> numbers(key.count);
    for (double& number : numbers) {
      number = static_cast<double>(1 + below(999));
      if (key.kind != Kind::Whole) number *= std::pow(10.0, static_cast<double>(below(9)) - 8) / 3;
    }
    return {numbersLiteral(numbers), fmt::format("{}", fmt::join(numbers, " "))};
  }

  /// Gives the text unchanged if the reader refuses the edit.
  TomlText edited(const TomlText& text) {
    const std::vector<Listing> things = read(text).outline.things;
    const std::size_t chosen = below(things.size() + 1);
    const Listing* thing = chosen < things.size() ? &things[chosen] : nullptr;
    const Reading before = read(text, thing ? thing->path() : KeyPath{});
    if (thing) thing = before.outline.find(thing->path());

    std::vector<KeyInfo> keys = before.outline.keys;
    const std::size_t dice = below(20);
    if (dice >= 12) std::erase_if(keys, [](const KeyInfo& key) { return !key.given || key.kind == Kind::List; });
    if (keys.empty()) return text;
    const KeyInfo& key = keys[below(keys.size())];

    TomlText after = text;
    std::optional<std::string> value;
    if (dice == 0) {
      after = added(before, kThingLists[below(kThingLists.size())], thing, kBundle);
    } else if (dice <= 2 && thing) {
      after = dice == 1 ? duplicated(before, *thing) : deleted(before, *thing);
    } else if (dice >= 17) {
      after = withValue(before, key.path, "");
    } else if (key.kind == Kind::Table || key.kind == Kind::List || key.kind == Kind::Points) {
      if (!key.given || key.kind == Kind::List) after = started(before, key.path, kBundle);
    } else {
      const auto [literal, meaning] = valueFor(key);
      after = withValue(before, key.path, literal);
      value = meaning;
    }

    try {
      read(after);
    } catch (const Error&) {
      return text;
    }
    if (value && lastKey(key.path) != "name") {
      auto expected = valuesIn(text);
      expected[key.path] = *value;
      EXPECT_EQ(valuesIn(after), expected) << after.text();
    }
    return after;
  }

  std::mt19937 random_;
};

std::string summaryOf(const Scene& scene) {
  std::string summary;
  for (const Object& object : scene.objects) {
    summary += fmt::format("{} {} {} {} {} {}\n", object.name, object.parent.value_or(999), object.radius,
                           object.position.x, object.material.color.g, object.orbit.value_or(Orbit{}).period);
  }
  for (const Belt& belt : scene.belts) summary += fmt::format("{} {} {}\n", belt.name, belt.count, belt.distance);
  for (const Light& light : scene.lights) summary += fmt::format("{} {}\n", light.name, light.intensity);
  return summary;
}

TEST_F(RandomEditing, EditSaveAndLoadGiveTheSameSceneAndUndoGivesTheSameFile) {
  int changes = 0;
  for (unsigned seed = 1; seed <= 10; ++seed) {
    std::optional<std::map<KeyPath, std::string>> inFirstStyle;
    for (const std::string& original : {kUsual, asWindowsSavesIt(kDottedAndIndented), kInline}) {
      SCOPED_TRACE(fmt::format("seed {}", seed));
      random_.seed(seed);
      Document document = open(original);
      for (int step = 0; step < 30; ++step) {
        const TomlText text = edited(document.text());
        changes += text.text() != document.text().text() ? 1 : 0;
        document.change(text);
        document.endGesture();
      }
      document.save();

      const std::string saved = readFile(file_);
      const auto values = valuesIn(Document(file_).text());
      EXPECT_EQ(values, valuesIn(document.text()));
      EXPECT_EQ(values, inFirstStyle.value_or(values)) << saved;
      inFirstStyle = values;
      for (const char* comment : {"# Top: 太陽 é", "# The star", "# The end"}) EXPECT_THAT(saved, HasSubstr(comment));
      if (original.find('\r') != std::string::npos) {
        EXPECT_EQ(std::ranges::count(saved, '\r'), std::ranges::count(saved, '\n'));
      }
      if (seed == 1) {  // It loads every model afresh.
        Warnings warnings;
        EXPECT_EQ(summaryOf(readScene(file_, kBundle, warnings)), summaryOf(read(document.text()).scene));
      }

      while (document.canUndo()) document.undo();
      document.save();
      ASSERT_EQ(readFile(file_), original);
    }
  }
  EXPECT_GT(changes, 400);
}

TEST_F(RandomEditing, UnsavedEditsGiveTheSameSceneInAFileThatWasLaidOutAnew) {
  for (unsigned seed = 1; seed <= 12; ++seed) {
    random_.seed(seed);
    Document document = open(kUsual);
    for (int step = 0; step < 12; ++step) document.change(edited(document.text()));
    const auto contents = [&] {
      std::multiset<std::string> entries;
      for (const Listing& thing : read(document.text()).outline.things)
        entries.insert(document.text().canonical(thing.path()));
      return entries;
    };
    const auto before = contents();
    writeFile(file_, seed % 2 == 0 ? kDottedAndIndented : kInline);
    EXPECT_THAT(document.reload(), IsEmpty()) << seed;
    EXPECT_EQ(contents(), before) << seed;
  }
}

TEST_F(Editing, AnEditTouchesOnlyItsOwnCharacters) {
  const TomlText text(
      "[[body]]\n  name = \"é\"   # Mine\n  orbit = { distance = 6,   period = 9 }  # Slow\n\n# Next\n");
  EXPECT_EQ(text.with(body(0) / "orbit" / "period", "12")
                .with(body(0) / "orbit" / "phase", "5")
                .with(body(0) / "radius", "2")
                .text(),
            "[[body]]\n  name = \"é\"   # Mine\n  orbit = { distance = 6,   period = 12, phase = 5 }  # Slow\n  radius "
            "= 2\n\n# Next\n");
  EXPECT_EQ(text.without(body(0) / "orbit" / "distance").without(body(0) / "name").text(),
            "[[body]]\n  orbit = { period = 9 }  # Slow\n\n# Next\n");
}

TEST_F(Editing, AddingAndThenDeletingLeavesTheFileAsItWas) {
  for (const std::string_view list : kThingLists) {
    const Reading start = read(TomlText(kUsual + "\n[[belt]]\n"));
    const Reading grown = read(added(start, list, &start["Sun"], kBundle));
    const Listing& thing = grown[fmt::format("New {}", list)];
    EXPECT_EQ(thing.parent, "Sun");
    EXPECT_EQ(deleted(grown, thing).text(), start.text.text());
  }
}

TEST_F(Editing, TheOutlineHasEachKeyWithItsRangeAndDefault) {
  const Outline outline = read(TomlText(kUsual), body(1)).outline;
  const auto info = [&](const KeyPath& path) { return *std::ranges::find(outline.keys, path, &KeyInfo::path); };
  EXPECT_THAT(info(body(1) / "rings" / "inner").numbers, ElementsAre(1.5));
  EXPECT_FALSE(info(body(1) / "shininess").given);
  EXPECT_THAT(info(body(1) / "shininess").numbers, ElementsAre(32));
  EXPECT_TRUE(info(body(1) / "orbit" / "eccentricity").range.belowMost);
  EXPECT_THAT(info(body(1) / "roughness").numbers, IsEmpty());
  EXPECT_THAT(info(body(1) / "forward").words, testing::Contains("+x"));
  EXPECT_EQ(info(body(1) / "clouds").kind, Kind::Table);
}

TEST_F(Editing, EveryTableThatThePanelOffersCanBeStarted) {
  const TomlText text(kUsual + "[[ship]]\nplayer = true\n");
  int offered = 0;
  for (const KeyPath& subject : {KeyPath{}, body(0), KeyPath{"ship", 0U}}) {
    const Reading start = read(text, subject);
    for (const KeyInfo& key : start.outline.keys) {
      // Uniforms are of no use before there is a shader, and the reader says so.
      if ((key.kind != Kind::Table && key.kind != Kind::List) || key.given || lastKey(key.path) == "uniforms") continue;
      EXPECT_NO_THROW(read(started(start, key.path, kBundle))) << lastKey(key.path);
      ++offered;
    }
  }
  EXPECT_GT(offered, 12);
}

TEST_F(Editing, ReferencesFollowARenamedThing) {
  const Reading start = read(TomlText(kUsual));
  const Reading first = read(withValue(start, body(0) / "name", "'Sol'"));
  const Scene scene = read(withValue(first, body(1) / "name", "'Moon'")).scene;
  EXPECT_EQ(scene.objects[1].parent, scene.find("Sol"));
  EXPECT_EQ(scene.lights[0].parent, scene.find("Sol"));
  EXPECT_EQ(scene.camera.target, "Moon");
}

TEST_F(Editing, DeletingTakesLightsAndStopsAlongAndHandsMoonsOn) {
  const Reading start =
      read(TomlText(kUsual + "[[body]]\nname = 'Pebble'\nparent = 'Lüne 月'\n[[tour]]\ntarget = 'Lüne 月'\n"));
  const Scene scene = read(deleted(start, start["Lüne 月"])).scene;
  EXPECT_EQ(scene.objects[scene.find("Pebble").value()].parent, scene.find("Sun"));
  EXPECT_THAT(scene.tour, IsEmpty());
  EXPECT_EQ(scene.camera.target, "");
  EXPECT_THAT(read(deleted(start, start["Sun"])).scene.lights, IsEmpty());
}

TEST_F(Editing, AMadeUpNameStaysWithItsBodyWhenAnEarlierOneGoes) {
  const Reading start =
      read(TomlText("[[body]]\n[[body]]\nradius = 2\n[[body]]\nradius = 3\n[[light]]\nparent = 'Body 2'\n"));
  const Scene scene = read(deleted(start, start["Body"])).scene;
  EXPECT_EQ(scene.objects[scene.lights[0].parent.value()].radius, 2);
}

TEST_F(Editing, ADuplicateHasItsOwnNameLightsAndPlace) {
  const Reading start = read(TomlText(kUsual));
  const Scene scene = read(duplicated(start, start["Sun"])).scene;
  ASSERT_EQ(scene.lights.size(), 2U);
  EXPECT_EQ(scene.lights[1].parent, scene.find("Sun 2"));
  EXPECT_EQ(scene.objects[scene.find("Sun 2").value()].position, glm::dvec3(18, 0, 0));
}

TEST_F(Editing, TypedTextCannotAddKeys) {
  const Reading start = read(TomlText(kUsual));
  EXPECT_THAT(withValue(start, body(1) / "orbit" / "phase", "5\nradius = 9 # }").text(), Not(HasSubstr("radius = 9")));
  EXPECT_THROW(withValue(start, body(0) / "radius", "five"), Error);
}

TEST_F(Editing, ADroppedImageGoesWhereItWillShow) {
  const Reading start = read(TomlText(kUsual).with(body(0) / "emissive", "[6, 4, 2]"));
  EXPECT_EQ(keyForImage(start, start["Lüne 月"], "2k_earth_daymap.jpg"), body(1) / "texture");
  EXPECT_EQ(keyForImage(start, start["Lüne 月"], "Earth_Normal.png"), body(1) / "normal_map");
  EXPECT_EQ(keyForImage(start, start["Lüne 月"], "clouds.png"), body(1) / "clouds" / "texture");
  EXPECT_EQ(keyForImage(start, start["Sun"], "2k_sun.jpg"), body(0) / "emissive_map");
  EXPECT_EQ(pathLiteral(start.scene, folder_ / "maps/a b.png"), "\"maps/a b.png\"");
}

TEST_F(Editing, KeptSettingsAreWhatTheSceneThenStartsWith) {
  for (const std::string& text : {kUsual, kUsual + "[settings]\nblur.radius = 3\n"}) {
    const auto startOf = [&](const TomlText& each) {
      Settings settings;
      read(each).scene.settings.applyTo(settings);
      return settings;
    };
    Settings wanted = startOf(TomlText(text));
    wanted.toggle(Switch::Blur);
    wanted.set(Setting::MsaaSamples, 2);
    EXPECT_EQ(startOf(withSettings(TomlText(text), startOf(TomlText(text)), wanted)), wanted);
  }
}

TEST_F(Editing, ADragIsUndoneWholeAndUndoGoesPastASave) {
  Document document = open(kUsual);
  for (const char* radius : {"7", "8", "9"}) document.change(document.text().with(body(0) / "radius", radius));
  document.save();
  EXPECT_FALSE(document.unsaved());
  document.undo();
  EXPECT_EQ(document.text().text(), kUsual);
  EXPECT_TRUE(document.unsaved());
  document.redo();
  EXPECT_FALSE(document.unsaved());
}

TEST_F(Editing, ANewerFileIsNeverCoveredAndTakesTheEditsIn) {
  Document document = open(kUsual);
  set(document, body(1) / "radius", "4");
  const std::string newer = "[[body]]\nname = 'First'\n" + kUsual.substr(kUsual.find("[camera]"));
  writeFile(file_, newer);
  EXPECT_THROW(document.save(), Error);
  EXPECT_EQ(readFile(file_), newer);

  EXPECT_THAT(document.reload(), IsEmpty());
  EXPECT_EQ(document.text().text(), TomlText(newer).with(body(2) / "radius", "4").text());
  document.undo();
  EXPECT_EQ(document.text().text(), newer);
}

TEST_F(Editing, AnEditYieldsToAChangeOfTheSameKeyAndSaysSo) {
  Document document = open(kUsual);
  set(document, body(0) / "radius", "7");
  set(document, body(0) / "opacity", "0.5");
  writeFile(file_, TomlText(kUsual).with(body(0) / "radius", "8").text());
  EXPECT_THAT(document.reload(), ElementsAre("Sun.radius"));
  EXPECT_EQ(document.text().literal(body(0) / "radius"), "8");
  EXPECT_EQ(document.text().literal(body(0) / "opacity"), "0.5");
}

TEST_F(Editing, EditsOutliveAFileThatIsEmptyOrBrokenForAMoment) {
  Document document = open(kUsual);
  set(document, body(0) / "radius", "7");
  const std::string edited = document.text().text();
  writeFile(file_, "");
  document.reload();
  writeFile(file_, "[[body");
  EXPECT_THROW(document.reload(), Error);
  writeFile(file_, kUsual);
  document.reload();
  EXPECT_EQ(document.text().text(), edited);
}

TEST(Alignment, KnowsEntriesThatWereMovedRenamedOrHaveNoName) {
  const TomlText before(
      "a = [{ name = 'A', x = 1 }, { name = 'B', x = 2, y = 2 }, { x = 3, y = 3 }, { name = 'Gone', x = 4 }]");
  const TomlText after("a = [{ x = 9, y = 9 }, { x = 3, y = 0 }, { name = 'C', x = 2, y = 2 }, { name = 'A', x = 5 }]");
  EXPECT_THAT(alignEntries(before, after, {"a"}), ElementsAre(3, 2, 1, std::nullopt));
}

}  // namespace
}  // namespace orrery
