// `chunk:sculpt`, and the `shapes` that its function is given.
#include "method.hpp"

namespace inward::generation {
namespace {

constexpr double least_length = 1.0 / 1024;
constexpr double greatest_length = 1000;
constexpr int form_work = 40;

/// One call of a method of `shapes`. Each gives that back, so that calls can be chained.
class FormMethod : public Method {
public:
    explicit FormMethod(lua_State* lua) : Method(lua, small_call_work), state_(lua) {}

    double length() { return number(least_length, greatest_length); }
    /// Each one costs every chunk of the sculpture a grid of noise.
    float period() {
        const auto value = static_cast<float>(length());
        auto& periods = canvas().sculpture().periods;
        periods.insert(value);
        if (periods.size() > most_periods)
            fail("over the limit of ", most_periods, " periods of noise");
        return value;
    }
    Vec3 place() {
        const auto next = [this] { return number(-greatest_length, greatest_length); };
        return Vec3{next(), next(), next()};
    }

    /// It reads the block, and the only one that this may replace.
    int add(Form form, Vec3 from, Vec3 to, double margin) {
        Sculpture& sculpture = canvas().sculpture();
        if (sculpture.forms.size() == most_forms) fail("over the limit of ", most_forms, " shapes");
        charge(state_, form_work);
        charge_for_span(state_, from, to, margin + 1);
        const brush::Paint ink = paint();
        form.ink = sculpture.ground.index_of(ink.block);
        if (ink.only) form.only = sculpture.ground.index_of(*ink.only);
        sculpture.forms.push_back(std::move(form));
        return chain();
    }

    Form& last() const {
        std::vector<Form>& forms = canvas().sculpture().forms;
        if (forms.empty()) fail("there is no shape yet for this to change");
        return forms.back();
    }
    /// For one that may grow to span the whole chunk.
    Form& last_and_larger() const {
        charge(state_, bulk_call_work / 4);
        return last();
    }

    int chain() const {
        lua_pushvalue(state_, 1);
        return 1;
    }

private:
    lua_State* state_;
};

namespace form_method {

int ball(lua_State* lua) {
    FormMethod call(lua);
    const Vec3 centre = call.place();
    const double radius = call.length();
    return call.add({Form::Kind::ball, centre, Vec3(radius)}, centre, centre, radius);
}

template <Form::Kind Kind>
int rod(lua_State* lua) {
    FormMethod call(lua);
    const Vec3 from = call.place();
    const Vec3 to = call.place();
    const double radius = call.length();
    const double far_radius = call.number(0, greatest_length);
    Form form{Kind, from, Vec3(radius, glm::distance(from, to), far_radius)};
    form.aim(to - from);
    return call.add(std::move(form), from, to, std::max(radius, far_radius));
}

int ring(lua_State* lua) {
    FormMethod call(lua);
    const Vec3 centre = call.place();
    const double radius = call.length();
    const double tube = call.length();
    return call.add({Form::Kind::ring, centre, Vec3(radius, tube, 0)}, centre, centre,
                    radius + tube);
}

int box(lua_State* lua) {
    FormMethod call(lua);
    const Vec3 from = call.place();
    const Vec3 to = call.place();
    return call.add({Form::Kind::box, (from + to) / 2.0, glm::abs(to - from) / 2.0}, from, to, 0);
}

int noise(lua_State* lua) {
    FormMethod call(lua);
    const Vec3 size{call.period(), call.number(-1, 2), call.number(-1, 2)};
    return call.add({Form::Kind::noise, Vec3(0), size}, Vec3(0), Vec3(chunk_side), 0);
}

int stretch(lua_State* lua) {
    FormMethod call(lua);
    Form& form = call.last_and_larger();
    if (form.kind != Form::Kind::ball) fail("only a ball can be stretched");
    const Vec3 factors{call.length(), call.length(), call.length()};
    form.size = glm::clamp(Vec3(form.size) * factors, least_length, greatest_length);
    return call.chain();
}

int tilt(lua_State* lua) {
    FormMethod call(lua);
    const Vec3 way = call.place();
    if (glm::length(way) < least_length) fail("tilt takes a direction, such as 1, 1, 0");
    call.last().aim(way);
    return call.chain();
}

int rough(lua_State* lua) {
    FormMethod call(lua);
    auto& layers = call.last_and_larger().roughness;
    if (layers.size() == layers.capacity()) fail("a shape can be made rough only twice");
    layers.push_back({static_cast<float>(call.number(0, chunk_side)), call.period()});
    return call.chain();
}

int hollow(lua_State* lua) {
    FormMethod call(lua);
    call.last().wall = static_cast<float>(call.length());
    return call.chain();
}

int scatter(lua_State* lua) {
    FormMethod call(lua);
    call.last().chance = static_cast<float>(call.number(0, 1));
    return call.chain();
}

int sprout(lua_State* lua) {
    FormMethod call(lua);
    Sculpture& sculpture = call.canvas().sculpture();
    if (sculpture.sprouts.size() == most_kinds_of_sprout)
        fail("over the limit of ", most_kinds_of_sprout, " kinds of sprout");
    Sprouts sprouts{static_cast<float>(call.number(0, 1)), call.whole(1, chunk_side)};
    sprouts.stalk = sculpture.ground.index_of(call.block());
    const brush::Paint tip = call.paint();
    sprouts.tip = sculpture.ground.index_of(tip.block);
    if (tip.only) sprouts.only = sculpture.ground.index_of(*tip.only);
    sculpture.sprouts.push_back(sprouts);
    return call.chain();
}

int mottle(lua_State* lua) {
    FormMethod call(lua);
    call.canvas().sculpture().mottling = static_cast<float>(call.number(0, 1));
    return call.chain();
}

}  // namespace form_method

constexpr auto form_methods = std::to_array<luaL_Reg>({
    {"ball", guarded<form_method::ball>},
    {"rod", guarded<form_method::rod<Form::Kind::rod>>},
    {"prism", guarded<form_method::rod<Form::Kind::prism>>},
    {"ring", guarded<form_method::ring>},
    {"box", guarded<form_method::box>},
    {"noise", guarded<form_method::noise>},
    {"stretch", guarded<form_method::stretch>},
    {"tilt", guarded<form_method::tilt>},
    {"rough", guarded<form_method::rough>},
    {"hollow", guarded<form_method::hollow>},
    {"scatter", guarded<form_method::scatter>},
    {"sprout", guarded<form_method::sprout>},
    {"mottle", guarded<form_method::mottle>},
});

/// Its second upvalue is `shapes`.
int sculpt(lua_State* lua) {
    Method call(lua, 4 * bulk_call_work);
    const int levels = call.whole(1, most_sculpted_levels);
    luaL_checktype(lua, 3, LUA_TFUNCTION);
    call.canvas().begin_sculpture(levels);
    lua_pushvalue(lua, 3);
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_call(lua, 1, 0);
    call.canvas().finish_sculpture();
    return 0;
}

}  // namespace

void define_sculpt_method(lua_State* lua) {
    lua_pushvalue(lua, -2);
    push_object(lua, lua_touserdata(lua, -1), [&] { define_methods(lua, form_methods); });
    lua_pushcclosure(lua, metered<sculpt>, 2);
    lua_setfield(lua, -2, "sculpt");
}

}  // namespace inward::generation
