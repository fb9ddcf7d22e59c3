import sys

if __name__ == "__main__":
    for word in sys.stdin.read().split():
        print("Jane" if jane_wins(int(word)) else "John")
