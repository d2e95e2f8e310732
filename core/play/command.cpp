#include "play/command.h"

namespace parma {
namespace {

template <class... All>
AnyCommand movedFrom(size_t index, void* one, const std::variant<All...>*) {
    static constexpr std::array makers{
        +[](void* from) { return AnyCommand(std::move(*static_cast<All*>(from))); }...};
    return makers[index](one);
}

} // namespace

Command::Command() = default;
Command::Command(const Command& other) = default;
Command::Command(Command&& other) noexcept = default;
Command& Command::operator=(const Command& other) = default;
Command& Command::operator=(Command&& other) noexcept = default;
Command::~Command() = default;

Command::Command(size_t index, void* one)
    : AnyCommand(movedFrom(index, one, static_cast<AnyCommand*>(nullptr))) {}

const Traits& traitsOf(const Command& command) {
    return std::visit([]<class One>(const One&) -> const Traits& { return traits<One>; }, command);
}

Fighter actorOf(const Command& command) {
    return std::visit(
        []<class One>(const One& one) {
            if constexpr (traits<One>.role == Role::Deed || traits<One>.role == Role::Action)
                return Fighter{one.by};
            else
                return Fighter{};
        },
        command);
}

} // namespace parma
