#include "models/recipes.hpp"

#include "models/designs.hpp"
#include "models/kit/bake.hpp"

namespace orrery {
namespace {

Recipe recipe(const char* name, kit::Design (*design)()) {
  return {name, [design](const BakeContext& context) { kit::bake(design(), context); }};
}

}  // namespace

std::vector<Recipe> modelRecipes() {
  return {
      recipe("fighter", kit::fighter), recipe("freighter", kit::freighter), recipe("engine-ring", kit::engineRing),
      recipe("station", kit::station), recipe("rocks", kit::rocks),         recipe("stage", kit::stage),
      recipe("knot", kit::knot),       recipe("mission", kit::mission),
  };
}

}  // namespace orrery
