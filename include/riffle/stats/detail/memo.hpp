#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/stats/detail/small_vector.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <new>
#include <utility>
#include <vector>

namespace riffle::detail {

template <class Entity>
std::uint64_t hash_entity(const Entity& entity) {
    if constexpr (is_id<Entity>) return entity.index();
    else if constexpr (requires { std::hash<Entity>{}(entity); })
        return riffle::hash(std::hash<Entity>{}(entity));
    else return riffle::hash(entity);
}

/// Its address stands for a type, without RTTI. It is writable so that no linker folds two together.
template <class T>
inline char type_key = 0;

/// A table of finished queries of any stats. The first few need no allocation, and `clear` keeps its memory.
class Memo {
public:
    /// A query's components, and the length of the longest chain that led to them.
    template <class Value>
    struct Answer {
        Value value;
        std::size_t height;
    };

    // Not defaulted, since `Memo{}` would then zero the room.
    Memo() noexcept {}  // NOLINT(modernize-use-equals-default)
    Memo(const Memo&) = delete;
    Memo& operator=(const Memo&) = delete;
    ~Memo() { clear(); }

    std::size_t size() const { return size_; }

    template <class Value, class Key>
    const Answer<Value>* find(const Key& key) const {
        if (size_ == 0) return nullptr;
        const std::uint64_t hash = key.hash();
        for (const Node* node = buckets_[bucket_of(hash)]; node != nullptr; node = node->next) {
            if (node->hash != hash || node->type != &type_key<Key>) continue;
            const auto* const entry = static_cast<const Entry<Key, Value>*>(node);
            if (entry->key == key) return &entry->answer;
        }
        return nullptr;
    }

    template <class Key, class Value>
    void insert(const Key& key, const Value& value, std::size_t height) {
        using Stored = Entry<Key, Value>;
        if (size_ == buckets_.size()) rehash();
        const Node head{nullptr, key.hash(), &type_key<Key>,
                        [](Node* node) { std::destroy_at(static_cast<Stored*>(node)); }};
        link(::new (allocate(sizeof(Stored), alignof(Stored))) Stored{head, key, {value, height}});
        ++size_;
    }

    void clear() noexcept {
        for (Node* node : buckets_)
            while (node != nullptr) {
                Node* const dying = std::exchange(node, node->next);
                dying->destroy(dying);
            }
        buckets_.clear();
        size_ = 0;
        blocks_used_ = 0;
        free_ = room_;
        free_size_ = sizeof room_;
    }

private:
    struct Node {
        Node* next;
        std::uint64_t hash;
        const char* type;
        void (*destroy)(Node*);
    };

    template <class Key, class Value>
    struct Entry : Node {
        Key key;
        Answer<Value> answer;
    };

    static constexpr std::size_t first_buckets = 8;
    static constexpr std::size_t block_size = 16384;

    std::size_t bucket_of(std::uint64_t hash) const {
        return static_cast<std::size_t>(hash) & (buckets_.size() - 1);
    }
    void link(Node* node) { node->next = std::exchange(buckets_[bucket_of(node->hash)], node); }

    template <OnlyIfUsed = 0>
    void rehash() {
        SmallVector<Node*, 2 * first_buckets> other;
        other.assign((std::max)(first_buckets, buckets_.size() * 2), nullptr);
        std::swap(other, buckets_);
        for (Node* node : other)
            while (node != nullptr) link(std::exchange(node, node->next));
    }

    template <OnlyIfUsed = 0>
    void* allocate(std::size_t size, std::size_t alignment) {
        while (std::align(alignment, size, free_, free_size_) == nullptr) {
            if (blocks_used_ == blocks_.size())
                blocks_.push_back(std::vector<std::byte>((std::max)(block_size, size + alignment)));
            free_ = blocks_[blocks_used_].data();
            free_size_ = blocks_[blocks_used_++].size();
        }
        free_size_ -= size;
        return std::exchange(free_, static_cast<std::byte*>(free_) + size);
    }

    std::byte room_[2048];  // NOLINT(*-c-arrays)
    SmallVector<Node*, 2 * first_buckets> buckets_;
    std::size_t size_ = 0;
    void* free_ = room_;
    std::size_t free_size_ = sizeof room_;
    LeanVector<std::vector<std::byte>> blocks_;
    std::size_t blocks_used_ = 0;
};

}  // namespace riffle::detail
