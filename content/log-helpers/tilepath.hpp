// Logs a program's queue, priority_queue, stack and deque for Tilepath's Watch, with no edits:
//   g++ -std=c++17 -include tilepath.hpp main.cpp && ./a.out > search.log
#pragma once
#include <cstring>
#include <deque>
#include <iostream>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <type_traits>

namespace tilepath {

template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
struct Any { template <class T> operator T() const; };

template <class T> std::string show(const T& entry);
template <class... Fields> std::string fields(const Fields&... each) {
    std::string text;
    ((text += (text.empty() ? "" : ", ") + show(each)), ...);
    return "(" + text + ")";
}

// The highest rank that fits a type is the one that shows it.
inline std::string as(const std::string& text, Rank<12>) { return '"' + text + '"'; }
template <class T> auto as(const T& entry, Rank<11>) -> decltype(std::cout << entry, std::string()) {
    std::ostringstream text;
    text << entry;
    return text.str();
}
template <class T> auto as(const T& list, Rank<10>) -> decltype(std::begin(list), std::string()) {
    std::string text;
    for (const auto& item : list) text += (text.empty() ? "" : ", ") + show(item);
    return "[" + text + "]";
}
template <class T> auto as(const T& tuple, Rank<9>) -> decltype(std::tuple_size<T>::value, std::string()) {
    return std::apply([](const auto&... each) { return fields(each...); }, tuple);
}
#define TILEPATH_STRUCT(count, blanks, ...)                                                         \
    template <class T, class = std::enable_if_t<std::is_aggregate_v<T>>>                            \
    auto as(const T& entry, Rank<count + 1>) -> decltype(T{TILEPATH_LIST blanks}, std::string()) { \
        const auto& [__VA_ARGS__] = entry;                                                          \
        return fields(__VA_ARGS__);                                                                 \
    }
#define TILEPATH_LIST(...) __VA_ARGS__
TILEPATH_STRUCT(6, ({Any{}}, {Any{}}, {Any{}}, {Any{}}, {Any{}}, {Any{}}), a, b, c, d, e, f)
TILEPATH_STRUCT(5, ({Any{}}, {Any{}}, {Any{}}, {Any{}}, {Any{}}), a, b, c, d, e)
TILEPATH_STRUCT(4, ({Any{}}, {Any{}}, {Any{}}, {Any{}}), a, b, c, d)
TILEPATH_STRUCT(3, ({Any{}}, {Any{}}, {Any{}}), a, b, c)
TILEPATH_STRUCT(2, ({Any{}}, {Any{}}), a, b)
// A class with a constructor hides its fields, unless they are plain ints.
template <class T> std::string as(const T& entry, Rank<0>) {
    if constexpr (std::has_unique_object_representations_v<T> && alignof(T) == sizeof(int)) {
        int ints[sizeof(T) / sizeof(int)];
        std::memcpy(ints, &entry, sizeof(T));
        return as(ints, Rank<10>());
    }
    return "?";
}
template <class T, class = std::enable_if_t<std::is_aggregate_v<T>>>
auto as(const T& large, Rank<8>) -> decltype(T{{Any{}}, {Any{}}, {Any{}}, {Any{}}, {Any{}}, {Any{}}, {Any{}}}, std::string()) {
    return as(large, Rank<0>());
}
template <class T> std::string show(const T& entry) { return as(entry, Rank<12>()); }

// The caller's file and line.
struct Here {
    const char* file;
    int line;
    explicit Here(const char* f = __builtin_FILE(), int l = __builtin_LINE()) : file(f), line(l) {}
};
inline int kinds = 0;

// Containers of one type share a search, as its levels or its two ends.
template <class Base> class Log {
    static inline const Log* taker = nullptr;  // Null between searches.
    static inline std::set<int> guards;        // The lines that test whether a search has run dry.
    static inline int asked = 0;
    std::string peeked;
    Here peekedAt;
    std::multiset<std::string> takenEarly;
    bool begun = false;

    static void say(const char* kind, const std::string& entry, Here at) {
        static const int name = ++kinds;
        if (std::strstr(at.file, "/bits/")) return;
        std::string line = kind + entry + " @q" + std::to_string(name);
        if (at.line) line += std::string(" ") + at.file + ":" + std::to_string(at.line);
        std::cout << line + "\n" << std::flush;
    }
    void take(const std::string& entry, Here at) {
        say("take ", entry, at);
        taker = this;
        guards.insert(asked);
    }
    // Code that expands the front, and pops it afterwards, took it when it looked.
    void takePeeked() {
        if (peeked.empty()) return;
        take(peeked, peekedAt);
        if (!takenEarly.count(peeked)) takenEarly.insert(peeked);
        peeked.clear();
    }

   public:
    Log() = default;
    Log(const Log& other) : begun(other.begun) {}
    Log& operator=(const Log& other) {
        if (taker == this) taker = nullptr;
        peeked.clear();
        takenEarly.clear();
        begun = other.begun;
        return *this;
    }
    ~Log() {
        if (!takenEarly.count(peeked)) takePeeked();
        if (taker == this) taker = nullptr;
    }
    // A container may be made with entries in it.
    template <class Held> Log& holding(const Held& held, Here at) {
        if (!begun) for (const auto& entry : held) put(entry, at);
        begun = true;
        return *this;
    }
    template <class T> void put(const T& entry, Here at) {
        takePeeked();
        say(taker ? "put " : "start ", show(entry), at);
    }
    template <class T> T& peek(T& entry, Here at) {
        peeked = show(entry);
        peekedAt = at;
        return entry;
    }
    template <class T> void pop(const T& entry, Here at) {
        const std::string text = show(entry);
        if (!takenEarly.erase(text)) take(text, at);
        peeked.clear();
    }
    std::size_t ask(std::size_t size, Here at) {
        if (!taker) guards.insert(at.line);
        if (size > 0) asked = at.line;
        else if (guards.count(at.line)) taker = nullptr;
        return size;
    }
};

}  // namespace tilepath

#define TILEPATH_HERE tilepath::Here at = tilepath::Here()
#define TILEPATH_BEGIN(kind, held)                                                     \
    template <class T, class... Rest> struct watched_##kind : kind<T, Rest...> {       \
        using Base = kind<T, Rest...>;                                                 \
        using Base::Base;                                                              \
        mutable tilepath::Log<Base> log;                                               \
        auto& logAt(tilepath::Here at) const { return log.holding(held, at); }         \
        size_t size(TILEPATH_HERE) const { return logAt(at).ask(Base::size(), at); }   \
        bool empty(TILEPATH_HERE) const { return size(at) == 0; }
#define TILEPATH_PUT(push, emplace)                                                    \
    void push(T entry, TILEPATH_HERE) { logAt(at).put(entry, at); Base::push(std::move(entry)); } \
    template <class... Args> void emplace(Args&&... args) { push(T(std::forward<Args>(args)...), tilepath::Here("", 0)); }
#define TILEPATH_TAKE(look, remove)                                                    \
    auto& look(TILEPATH_HERE) { return logAt(at).peek(Base::look(), at); }             \
    auto& look(TILEPATH_HERE) const { return logAt(at).peek(Base::look(), at); }       \
    void remove(TILEPATH_HERE) { logAt(at).pop(Base::look(), at); Base::remove(); }

namespace std {
TILEPATH_BEGIN(queue, this->c) TILEPATH_PUT(push, emplace) TILEPATH_TAKE(front, pop) };
TILEPATH_BEGIN(priority_queue, this->c) TILEPATH_PUT(push, emplace) TILEPATH_TAKE(top, pop) };
TILEPATH_BEGIN(stack, this->c) TILEPATH_PUT(push, emplace) TILEPATH_TAKE(top, pop) };
TILEPATH_BEGIN(deque, *this) TILEPATH_PUT(push_back, emplace_back) TILEPATH_PUT(push_front, emplace_front)
    TILEPATH_TAKE(front, pop_front) TILEPATH_TAKE(back, pop_back) };
}  // namespace std

#define queue watched_queue
#define priority_queue watched_priority_queue
#define stack watched_stack
#define deque watched_deque
